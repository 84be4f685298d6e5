#include "bsx/format/picture_file.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "bsx/format/error.h"
#include "bsx/format/name.h"
#include "bsx/format/percent.h"
#include "bsx/format/text.h"

namespace bsx {
namespace {

// Takes a line off `text`, with its end: LF, CR LF or CR.
std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  std::size_t size = end - text.begin();
  size += text.substr(size).starts_with("\r\n") ? 2 : size < text.size();
  const std::string_view line = text.substr(0, size);
  text.remove_prefix(size);
  return line;
}

// Whole numbers, parted by blanks or commas.
std::vector<std::int32_t> whole_numbers(std::string_view text, std::size_t count) {
  std::vector<std::int32_t> numbers;
  const char *at = text.data(), *const end = at + text.size();
  while (at != end && numbers.size() <= count) {
    const auto [next, fault] = std::from_chars(at, end, numbers.emplace_back());
    at = std::find_if(next, end, [](char c) { return c != ' ' && c != '\t' && c != ','; });
    if (fault != std::errc{} || (at == next && at != end)) numbers.resize(count + 1);
  }
  if (numbers.size() != count)
    throw Error("expected {} whole number{}", count, count == 1 ? "" : "s");
  return numbers;
}

void check_assignment_count(std::size_t count) {
  if (count > max_assignments)
    throw Error("{} assignments, but the limit is {}", count, max_assignments);
}

void check_assignment(std::string_view id, const Assignment& assignment) {
  if (id.empty()) throw Error("the id is empty");
  if (id.size() > max_assignment_id_bytes)
    throw Error("the id has {} bytes, but the limit is {}", id.size(), max_assignment_id_bytes);
  if (id.find('\0') != id.npos) throw Error("the id holds a NUL byte");
  if (assignment == Assignment{}) throw Error("the assignment has no 'use' and no 'place'");
  if (assignment.place) Spot::checked(assignment.place->x, assignment.place->y);
  if (is_clone_name(assignment.use)) throw Error("a clone's name is never stored");
}

// The lines of `text` before the one at which Graphic::parse meets `fault`. A stray byte after each
// trial keeps its own shortness from passing for the fault.
std::size_t lines_before_fault(std::string_view text, std::string_view fault) {
  const auto fails_alike = [&](std::size_t size) {
    try {
      Graphic::parse(std::string(text.substr(0, size)) + '\x01');
    } catch (const Error& error) {
      return error.what() == fault;
    }
    return false;
  };
  std::size_t low = 0, high = text.find_last_not_of(blanks) + 1;
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    (fails_alike(middle) ? high : low) = middle;
  }
  std::size_t lines = 0;
  for (std::string_view rest = text.substr(0, high); take_line(rest), !rest.empty();) ++lines;
  return lines;
}

class PictureFileReader {
 public:
  Record read(std::string_view text) {
    try {
      read_lines(text);
    } catch (const Error& error) {
      throw Error("line {}: {}", blamed_, error.what());
    }
    return std::move(record_);
  }

 private:
  using Keyword = void (PictureFileReader::*)(std::string_view);

  static Keyword keyword_named(std::string_view word) {
    if (word == "state") return &PictureFileReader::on_state;
    if (word == "frame") return &PictureFileReader::on_frame;
    if (word == "solid") return &PictureFileReader::on_solid;
    if (word == "bounds") return &PictureFileReader::on_bounds;
    if (word == "assign") return &PictureFileReader::on_assign;
    if (word == "use") return &PictureFileReader::on_use;
    if (word == "place") return &PictureFileReader::on_place;
    return nullptr;
  }

  // All that lies between two lines with a keyword is one graphic, or nothing.
  void read_lines(std::string_view rest) {
    rest = without_byte_order_mark(rest);
    rest = rest.substr(0, rest.find_last_not_of(blanks) + 1);
    if (rest.ends_with('\x1A')) rest.remove_suffix(1);
    const char* hex = rest.data();
    std::size_t hex_line = 1;
    for (std::size_t number = 1; !rest.empty(); ++number) {
      const char* const start = rest.data();
      const std::string_view line = without_blanks(take_line(rest));
      const std::string_view word = line.substr(0, std::min(line.find(' '), line.find('\t')));
      const Keyword keyword = keyword_named(word);
      const bool header = number == 1 && word.starts_with("#BSX");
      if (!keyword && !header) continue;
      on_hex({hex, start}, hex_line);
      blamed_ = number;
      if (keyword) (this->*keyword)(without_blanks(line.substr(word.size())));
      hex = rest.data();
      hex_line = number + 1;
    }
    on_hex({hex, rest.data()}, hex_line);
    end_section();
    if (record_.empty()) throw Error("the file holds no graphic");
  }

  void on_hex(std::string_view text, std::size_t first_line) {
    if (without_blanks(text).empty()) return;
    Graphic graphic;
    try {
      graphic = Graphic::parse(text);
    } catch (const Error& error) {
      blamed_ = first_line + lines_before_fault(text, error.what());
      throw;
    }
    if (!frame_ms_) blamed_ = first_line;
    state().frames.push_back({std::move(graphic), frame_ms_.value_or(0)});
    frame_ms_.reset();
    check_frames(state_->frames);
  }

  void on_state(std::string_view value) {
    end_section();
    const std::string name = percent_decoded(value);
    check_state_name(name);
    if (record_.picture.states.size() == max_states)
      throw Error("{} states, but the limit is {}", max_states + 1, max_states);
    const auto [entry, added] = record_.picture.states.try_emplace(name);
    if (!added) throw Error("the state '{}' comes twice", name);
    state_ = &entry->second;
  }

  void on_frame(std::string_view value) {
    if (frame_ms_) throw Error("the frame before this one has no graphic");
    frame_ms_ = whole_numbers(value, 1)[0];
  }

  void on_solid(std::string_view value) {
    if (!record_.picture.bounds) throw Error("a 'bounds' line must come first");
    parse_corners(value, state().solids.emplace_back());
  }

  void on_bounds(std::string_view value) { record_.picture.bounds = parse_bounds(value); }

  void on_assign(std::string_view value) {
    end_section();
    const auto [entry, added] = record_.assignments.try_emplace(percent_decoded(value));
    if (!added) throw Error("the id '{}' comes twice", value);
    check_assignment_count(record_.assignments.size());
    assignment_ = &*entry;
  }

  void on_use(std::string_view value) { assignment().use = name_of(percent_decoded(value)); }

  void on_place(std::string_view value) {
    const auto numbers = whole_numbers(value, 2);
    assignment().place = Spot::checked(numbers[0], numbers[1]);
  }

  State& state() {
    if (assignment_) throw Error("after an assignment, a 'state' line must come first");
    if (!state_) state_ = &record_.picture.states[std::string(default_state)];
    return *state_;
  }

  Assignment& assignment() {
    if (!assignment_) throw Error("an 'assign' line must come first");
    return assignment_->second;
  }

  void end_section() {
    const std::size_t next_section = std::exchange(blamed_, section_line_);
    if (frame_ms_) throw Error("the last frame of this state has no graphic");
    if (state_ && state_->frames.empty()) throw Error("the state has no graphic");
    if (assignment_) check_assignment(assignment_->first, assignment_->second);
    state_ = nullptr;
    assignment_ = nullptr;
    blamed_ = section_line_ = next_section;
  }

  Record record_;
  State* state_ = nullptr;
  Assignments::value_type* assignment_ = nullptr;
  std::optional<int> frame_ms_;  // of a frame whose graphic is yet to come
  std::size_t section_line_ = 1;
  std::size_t blamed_ = 1;  // the line that an error is put down to
};

// A value runs to the end of its line, so of the blanks only those at its ends need escaping.
void append_keyword(std::string& text, std::string_view keyword, std::string_view value) {
  std::string line = percent_encoded(value, [](unsigned char c) { return c < ' ' || c == 0x7F; });
  if (line.ends_with(' ')) line.replace(line.size() - 1, 1, "%20");
  if (line.starts_with(' ')) line.replace(0, 1, "%20");
  text.append(keyword).append(" ").append(line).append("\n");
}

void append_polygon_lines(std::string& text, const Graphic& graphic) {
  std::string_view hex = graphic.hex();
  for (std::size_t size = 2; !hex.empty();) {
    text.append(hex.substr(0, size)).append("\n");
    hex.remove_prefix(size);
    std::size_t points = 0;
    std::from_chars(hex.data(), hex.data() + std::min<std::size_t>(2, hex.size()), points, 16);
    size = 4 + 4 * points;
  }
}

void append_state(std::string& text, const State& state) {
  for (const Frame& frame : state.frames) {
    if (state.frames.size() > 1 || frame.ms != 0)
      append_keyword(text, "frame", std::to_string(frame.ms));
    append_polygon_lines(text, frame.graphic);
  }
  for (const Cube& cube : state.solids) append_keyword(text, "solid", format_corners(cube));
}

}  // namespace

void check_record(const Record& record) {
  check_picture(record.picture);
  check_assignment_count(record.assignments.size());
  for (const auto& [id, assignment] : record.assignments) check_assignment(id, assignment);
}

Record parse_picture_file(std::string_view text) { return PictureFileReader().read(text); }

std::string format_picture_file(const Record& record) {
  std::string text;
  const Picture& picture = record.picture;
  if (picture.bounds) append_keyword(text, "bounds", format_bounds(*picture.bounds));
  for (const auto& [name, state] : picture.states) {
    if (picture.states.size() > 1 || name != default_state) append_keyword(text, "state", name);
    append_state(text, state);
  }
  for (const auto& [id, assignment] : record.assignments) {
    append_keyword(text, "assign", id);
    if (!assignment.use.empty()) append_keyword(text, "use", assignment.use);
    if (const auto& spot = assignment.place)
      append_keyword(text, "place", fmt::format("{} {}", spot->x, spot->y));
  }
  return text;
}

std::string format_corners(std::span<const Corner> corners) {
  std::string text;
  for (const auto& [x, y, z] : corners)
    text += fmt::format("{}{},{},{}", text.empty() ? "" : " ", x, y, z);
  return text;
}

void parse_corners(std::string_view text, std::span<Corner> corners) {
  const auto numbers = whole_numbers(text, 3 * corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i)
    corners[i] = {numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]};
}

std::string format_bounds(const Box& bounds) {
  return format_corners(std::array{bounds.min, bounds.max});
}

Box parse_bounds(std::string_view text) {
  std::array<Corner, 2> corners;
  parse_corners(text, corners);
  return {corners[0], corners[1]};
}

}  // namespace bsx
