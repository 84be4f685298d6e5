#include "bsx/art/map_xml.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "bsx/art/map_limits.h"
#include "bsx/format/text.h"
#include "bsx/model/limits.h"

namespace bsx {
namespace {

// A fragment, as the format's own example has no root. A DOCTYPE is kept only to be looked at.
constexpr unsigned xml_options =
    pugi::parse_default | pugi::parse_fragment | pugi::parse_doctype | pugi::parse_trim_pcdata;

}  // namespace

std::string excerpt(std::string_view text) {
  constexpr std::size_t most = 120;
  return fmt::format("{:?}{}", text.substr(0, most), text.size() > most ? "..." : "");
}

std::string_view id_of(XmlNode node) { return node.attribute("id").value(); }

std::vector<XmlNode> lists_in(XmlNode parent) {
  const auto lists = parent.children("list");
  return {lists.begin(), lists.end()};
}

std::vector<XmlNode> lists_in(XmlNode parent, std::string_view id) {
  std::vector<XmlNode> lists = lists_in(parent);
  std::erase_if(lists, [id](XmlNode list) { return id_of(list) != id; });
  return lists;
}

MapXml::MapXml(std::string_view text) {
  if (text.size() > max_xml_bytes)
    throw Error("the file has {} bytes, but the limit is {}", text.size(), max_xml_bytes);
  const pugi::xml_parse_result result =
      document_.load_buffer(text.data(), text.size(), xml_options);
  // pugixml's offsets are into the text as UTF-8.
  const bool wide =
      result.encoding == pugi::encoding_utf16_le || result.encoding == pugi::encoding_utf16_be;
  for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1))
    line_ends_.push_back(wide ? at / 2 + 2 : at);
  if (!result)
    throw Error("line {}: the XML is broken: {}", line_at(result.offset), result.description());
  check_nodes();

  const XmlNode first = document_.document_element();
  if (!first) throw Error("line 1: the file holds no XML");
  top_ = first.name() == std::string_view("Data") ? first : document_.root();
  if (top_ == first && first.next_sibling().type() == pugi::node_element)
    throw error(first.next_sibling(), "an element follows </Data>");
}

void MapXml::check_nodes() const {
  struct Walker : pugi::xml_tree_walker {
    const MapXml* xml = nullptr;

    bool for_each(XmlNode& node) override {
      if (node.type() == pugi::node_element && depth() >= max_xml_depth)
        throw xml->error(node, "elements are nested past the limit of {} deep", max_xml_depth);
      if (node.type() == pugi::node_doctype &&
          std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos)
        throw xml->error(node, "the DOCTYPE declares entities, which are never expanded");
      return true;
    }
  } walker;
  walker.xml = this;
  document_.root().traverse(walker);
}

int MapXml::line_at(std::ptrdiff_t offset) const {
  return 1 + int(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

XmlNode MapXml::value_in(XmlNode parent, std::string_view id) const {
  XmlNode found;
  for (const XmlNode child : parent) {
    if (id_of(child) != id || child.name() == std::string_view("list")) continue;
    if (found) throw error(child, "{} is given twice", id);
    found = child;
  }
  return found;
}

bool MapXml::flag_in(XmlNode parent, std::string_view id) const {
  const XmlNode node = value_in(parent, id);
  const std::string_view text = node.child_value();
  if (!node || text == "0" || text == "false") return false;
  if (text == "1" || text == "true") return true;
  throw error(node, "{} is {}, but must be 0 or 1", id, excerpt(text));
}

std::int64_t MapXml::number_from(std::string_view text, XmlNode node, std::int64_t least,
                                 std::int64_t greatest) const {
  std::int64_t value = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), value);
  if (fault == std::errc::invalid_argument || end != text.end())
    throw error(node, "in {}, {} is not a whole number", id_of(node), excerpt(text));
  if (fault != std::errc{} || value < least || value > greatest)
    throw error(node, "in {}, {} is out of the range {} to {}", id_of(node), excerpt(text), least,
                greatest);
  return value;
}

std::int64_t MapXml::number(XmlNode node, std::int64_t least, std::int64_t greatest) const {
  return number_from(node.child_value(), node, least, greatest);
}

Corner MapXml::corner(XmlNode node) const {
  std::string_view rest = node.child_value();
  if (!rest.starts_with('[') || !rest.ends_with(']') || std::ranges::count(rest, ',') != 2)
    throw error(node, "{} is {}, but must be [x, y, z]", id_of(node), excerpt(rest));
  const auto next = [&] {
    rest.remove_prefix(1);
    const std::string_view field = rest.substr(0, std::min(rest.find(','), rest.size() - 1));
    rest.remove_prefix(field.size());
    return std::int32_t(number_from(without_blanks(field), node, min_coordinate, max_coordinate));
  };
  return {next(), next(), next()};
}

}  // namespace bsx
