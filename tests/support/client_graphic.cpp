#include "tests/support/client_graphic.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

namespace bsx::test {
namespace {

constexpr std::string_view wire_digits = "0123456789ABCDEF";

// Reads numbers until one is missing or wrong, and gives zeros from then on.
class NumberReader {
 public:
  explicit NumberReader(std::string_view bytes) : bytes_(bytes) {}

  int next(int most = 255, std::string_view too_much = {}) {
    if (scan_.outcome != Scan::Outcome::whole) return 0;
    const std::string_view pair = bytes_.substr(scan_.length, 2);
    if (pair.find_first_not_of(wire_digits) != pair.npos) {
      return stop(Scan::Outcome::broken, "a byte that is no upper-case hex digit");
    }
    if (pair.size() < 2) return stop(Scan::Outcome::cut_short, {});
    scan_.length += 2;
    const int number = hex_pair(pair, 0);
    return number > most ? stop(Scan::Outcome::broken, too_much) : number;
  }

  const Scan& scan() const { return scan_; }

 private:
  int stop(Scan::Outcome outcome, std::string_view cause) {
    scan_.outcome = outcome;
    scan_.cause = cause;
    return 0;
  }

  std::string_view bytes_;
  Scan scan_{Scan::Outcome::whole};
};

constexpr int canvas_cells = 255;
using CellRow = std::bitset<canvas_cells>;

// The cells of one row whose centres are inside the polygon, by the even-odd rule.
CellRow cells_inside(std::string_view points, int row) {
  CellRow inside;
  const double y = row + 0.5;
  for (std::size_t from = 0; from < points.size(); from += 4) {
    const std::size_t to = (from + 4) % points.size();
    const double x0 = hex_pair(points, from), y0 = hex_pair(points, from + 2);
    const double x1 = hex_pair(points, to), y1 = hex_pair(points, to + 2);
    if ((y0 < y) == (y1 < y)) continue;
    const double crossing = x0 + (y - y0) * (x1 - x0) / (y1 - y0);
    inside ^= ~CellRow() << static_cast<std::size_t>(std::ceil(crossing - 0.5));
  }
  return inside;
}

}  // namespace

int hex_pair(std::string_view hex, std::size_t at) {
  const auto digit = [](char c) { return c <= '9' ? c - '0' : c - 'A' + 10; };
  return digit(hex[at]) * 16 + digit(hex[at + 1]);
}

Scan scan_graphic(std::string_view bytes) {
  NumberReader reader(bytes);
  for (int polygons = reader.next(32, "over 32 polygons"); polygons > 0; --polygons) {
    const int points = reader.next(32, "over 32 points");
    reader.next(15, "a colour over 0F");
    for (int number = 0; number < 2 * points; ++number) reader.next();
  }
  return reader.scan();
}

Scan scan_spot(std::string_view bytes) {
  NumberReader reader(bytes);
  reader.next(15, "an X over 0F");
  reader.next(7, "a Y over 07");
  return reader.scan();
}

bool covers_canvas(std::string_view hex) {
  std::array<CellRow, canvas_cells> filled;
  for (std::size_t at = 2; at < hex.size();) {
    const std::string_view points = hex.substr(at + 4, 4 * hex_pair(hex, at));
    at += 4 + points.size();
    for (int row = 0; row < canvas_cells; ++row) filled[row] |= cells_inside(points, row);
    if (std::ranges::all_of(filled, &CellRow::all)) return true;
  }
  return false;
}

}  // namespace bsx::test
