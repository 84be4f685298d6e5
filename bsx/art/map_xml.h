// The container that models and sprites share: lists, strings, bools and sized numbers, each with
// an id that may repeat. Every error is "line N: cause", and the caller adds the file.
#pragma once

#include <pugixml.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/error.h"
#include "bsx/format/picture.h"

namespace bsx {

using XmlNode = pugi::xml_node;

// Text from a file, made fit for a message: in quotes, short, and with no control characters.
std::string excerpt(std::string_view text);

std::string_view id_of(XmlNode node);
// The lists in `parent`: all, or those with one id.
std::vector<XmlNode> lists_in(XmlNode parent);
std::vector<XmlNode> lists_in(XmlNode parent, std::string_view id);

class MapXml {
 public:
  explicit MapXml(std::string_view text);

  // <Data>, or the document itself where it has no root.
  XmlNode top() const { return top_; }
  int line_of(XmlNode node) const { return line_at(node.offset_debug()); }

  template <typename... Args>
  Error error(XmlNode node, fmt::format_string<Args...> format, Args&&... args) const {
    return Error("line {}: {}", line_of(node), fmt::format(format, std::forward<Args>(args)...));
  }

  // Runs a check that knows nothing of files, and gives its error the node's line.
  template <typename Check>
  void check_at(XmlNode node, Check check) const {
    try {
      check();
    } catch (const Error& cause) {
      throw error(node, "{}", cause.what());
    }
  }

  // The one value in `parent` with that id, or a null node.
  XmlNode value_in(XmlNode parent, std::string_view id) const;
  // False where it is left out.
  bool flag_in(XmlNode parent, std::string_view id) const;

  std::int64_t number(XmlNode node, std::int64_t least, std::int64_t greatest) const;
  // From "[x, y, z]".
  Corner corner(XmlNode node) const;

 private:
  int line_at(std::ptrdiff_t offset) const;
  void check_nodes() const;
  std::int64_t number_from(std::string_view text, XmlNode node, std::int64_t least,
                           std::int64_t greatest) const;

  pugi::xml_document document_;
  XmlNode top_;
  std::vector<std::uint32_t> line_ends_;
};

}  // namespace bsx
