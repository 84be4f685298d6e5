// Map objects for tests, written in a line or two. Each element of the XML is on a line of its own.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/error.h"
#include "bsx/model/extent.h"
#include "tests/support/paths.h"

namespace bsx::test {

inline std::string demo_model(const std::string& file) {
  return source_path("mudlib_examples/models/" + file);
}

inline Cube block(Corner min, Corner max) { return corners_of({min, max}); }

inline std::string xml_list(std::string_view id, std::string_view inside) {
  return fmt::format("<list id=\"{}\">\n{}</list>\n", id, inside);
}

inline std::string xml_value(std::string_view type, std::string_view id, std::string_view text) {
  return fmt::format("<{0} id=\"{1}\">{2}</{0}>\n", type, id, text);
}

inline std::string xml_state(std::string_view name, const std::vector<Cube>& cubes,
                             std::string shape = "") {
  shape += xml_value("u_int16", "num", std::to_string(cubes.size()));
  for (const Cube& cube : cubes) {
    std::string corners;
    for (const auto [x, y, z] : cube)
      corners += xml_value("string", "p3d", fmt::format("[{}, {}, {}]", x, y, z));
    shape += xml_list("cube", corners);
  }
  return xml_list(name, xml_list("shape", shape));
}

inline std::string xml_model(const std::string& states, std::string_view sprite = "gfx/a.png") {
  return xml_list("model", states + xml_value("string", "sprite", sprite));
}

inline std::string xml_data(const std::string& inside) { return "<Data>\n" + inside + "</Data>\n"; }

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline std::string with_replaced(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

// What `action` throws, or "no error".
template <typename Action>
std::string error_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace bsx::test
