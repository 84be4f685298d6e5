#include "driver/lpc/efuns/scan.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "driver/lpc/error.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

// Both views end where their strings do, so that strtoll() may read them.
class Scanner {
 public:
  Scanner(std::string_view text, std::string_view format, std::size_t variables)
      : text_(text), format_(format), variables_(variables) {}

  Scanned run() {
    while (match_literal()) {
      if (format_.empty()) {
        // What is left over goes to a spare variable.
        if (!text_.empty() && result_.values.size() < variables_) keep({'s'}, text_);
        break;
      }
      const Conversion conversion = conversion_at(format_);
      format_.remove_prefix(conversion.skipped ? 3 : 2);
      if (!conversion.skipped && result_.values.size() == variables_) {
        fail("Too few arguments to sscanf()");
      }
      if (!(conversion.type == 's' ? match_string(conversion) : match_number(conversion))) break;
    }
    return std::move(result_);
  }

 private:
  struct Conversion {
    char type;
    bool skipped = false;
  };

  static Conversion conversion_at(std::string_view format) {
    const bool skipped = format.starts_with("%*");
    if (format.size() < 2U + skipped) fail("Format string cannot end in '%' in sscanf()");
    const char type = format[1 + skipped];
    if (type == '(') fail("sscanf(): bsxmud does not support regular expressions.");
    if (std::string_view(skipped ? "sdxf" : "sdxf%").find(type) == std::string_view::npos) {
      fail("Bad type : '%{}' in sscanf() format string", type);
    }
    return {type, skipped};
  }

  void keep(Conversion conversion, Value value) {
    ++result_.matches;
    if (!conversion.skipped) result_.values.push_back(std::move(value));
  }

  bool match_literal() {
    while (!format_.empty() && (format_[0] != '%' || format_.starts_with("%%"))) {
      if (!text_.starts_with(format_[0])) return false;
      text_.remove_prefix(1);
      format_.remove_prefix(format_[0] == '%' ? 2 : 1);
    }
    return true;
  }

  bool match_number(Conversion conversion) {
    char* end = nullptr;
    const Value number =
        conversion.type == 'f'
            ? Value(std::strtod(text_.data(), &end))
            : Value(std::strtoll(text_.data(), &end, conversion.type == 'x' ? 16 : 10));
    if (end == text_.data()) return false;
    text_.remove_prefix(end - text_.data());
    keep(conversion, number);
    return true;
  }

  std::size_t start_of_hex() const {
    std::size_t zero = text_.find('0');
    for (; zero < text_.size(); zero = text_.find('0', zero + 2)) {
      const std::string_view next = text_.substr(zero + 1, 2);
      if (next.size() == 2 && (next[0] | 0x20) == 'x' && std::isxdigit(next[1] & 0x7F)) break;
    }
    return zero;
  }

  // Where a %s ends if a conversion of this type follows it at once.
  std::size_t start_of(char type) const {
    if (type == 's') fail("Illegal to have 2 adjacent %s's in format string in sscanf()");
    if (type == '%') return text_.find('%');
    if (type == 'x') return start_of_hex();
    const std::size_t digit = text_.find_first_of("0123456789");
    const bool inside = digit != std::string_view::npos && digit > 0;
    return digit - (type == 'f' && inside && text_[digit - 1] == '.');
  }

  bool match_string(Conversion conversion) {
    std::size_t end = text_.size();
    if (format_.starts_with('%')) {
      end = std::min(end, start_of(conversion_at(format_).type));
    } else if (!format_.empty()) {
      end = search(text_, format_.substr(0, format_.find('%')));
      if (end == std::string_view::npos) return false;
    }
    keep(conversion, text_.substr(0, end));
    text_.remove_prefix(end);
    // Before a %% that never comes, FluffOS assigns the string and does not count it.
    if (text_.empty() && format_.starts_with("%%")) --result_.matches;
    return true;
  }

  std::string_view text_, format_;
  std::size_t variables_;
  Scanned result_;
};

}  // namespace

Scanned scan(const std::string& text, const std::string& format, std::size_t variables) {
  return Scanner(text, format, variables).run();
}

}  // namespace mud::lpc
