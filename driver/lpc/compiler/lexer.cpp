#include "driver/lpc/compiler/lexer.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "driver/limits.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

int is_word_byte(int c) { return std::isalnum(c) || c == '_'; }
int is_digit_or_gap(int c) { return std::isdigit(c) || c == '_'; }
int is_hex_or_gap(int c) { return std::isxdigit(c) || c == '_'; }
int is_octal_digit(int c) { return c >= '0' && c <= '7'; }
int byte_of(char c) { return static_cast<unsigned char>(c); }

std::int64_t number_in(std::string_view digits, int base) {
  return std::strtoll(replaced(digits, "_", "").c_str(), nullptr, base);
}

Value string_constant(std::string text) {
  if (!is_utf8(text)) reject("Invalid UTF8 codepoint in string literal");
  if (text.find('\0') != std::string::npos) unsupported("a zero byte in a string");
  return text;
}

}  // namespace

std::string_view Lexer::take(std::size_t count) {
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(taken.size());
  where_.line += std::count(taken.begin(), taken.end(), '\n');
  return taken;
}

std::string_view Lexer::take_while(int (*wanted)(int)) {
  std::size_t count = 0;
  while (wanted(byte_of(peek(count)))) ++count;
  return take(count);
}

bool Lexer::skip_comment() {
  if (rest_.starts_with("//")) {
    take(rest_.find('\n'));
    return true;
  }
  if (!rest_.starts_with("/*")) return false;
  const std::size_t end = rest_.find("*/", 2);
  if (end == std::string_view::npos) {
    reached_ = where_;
    reject("End of file in a comment");
  }
  take(end + 2);
  return true;
}

bool Lexer::skip_space() {
  const std::size_t before = rest_.size();
  while (true) {
    if (peek() == '\n') line_start_ = true;
    if (std::isspace(byte_of(peek()))) {
      take(1);
    } else if (rest_.starts_with("\\\n")) {
      take(2);
    } else if (skip_comment()) {
      line_start_ = false;
    } else {
      return rest_.size() != before;
    }
  }
}

std::string Lexer::take_line() {
  std::string line;
  char quote = 0;
  while (!rest_.empty() && peek() != '\n') {
    if (rest_.starts_with("\\\n")) {
      take(2);
    } else if (!quote && skip_comment()) {
      line += ' ';
    } else {
      const char c = peek();
      if (c == quote || (!quote && (c == '"' || c == '\''))) quote ^= c;
      line += take(quote && c == '\\' ? 2 : 1);
    }
  }
  return line;
}

Value Lexer::take_number() {
  if (peek() == '0' && std::tolower(byte_of(peek(1))) == 'x' && std::isxdigit(byte_of(peek(2)))) {
    take(2);
    return number_in(take_while(is_hex_or_gap), 16);
  }
  std::string text(take_while(is_digit_or_gap));
  const std::size_t digits = text.size();
  if (peek() == '.' && peek(1) != '.') {
    text += take(1);
    text += take_while(is_digit_or_gap);
  }
  const bool has_sign = peek(1) == '+' || peek(1) == '-';
  if ((peek() == 'e' || peek() == 'E') && std::isdigit(byte_of(peek(1 + has_sign)))) {
    text += take(1 + has_sign);
    text += take_while(std::isdigit);
  }
  if (text.size() == digits) return number_in(text, 10);
  return std::strtod(replaced(text, "_", "").c_str(), nullptr);
}

// After the backslash.
std::string Lexer::take_escape() {
  const auto byte = [](std::int64_t code) {
    if (code > 255) reject("Illegal character constant.");
    return std::string(1, static_cast<char>(code));
  };
  if (is_octal_digit(peek())) return byte(number_in(take_while(is_octal_digit), 8));
  const std::string_view letter = take(1);
  if (letter == "\n") return "";
  if (letter == "x" && std::isxdigit(byte_of(peek()))) {
    return byte(number_in(take_while(std::isxdigit), 16));
  }
  if (letter == "u") {
    const std::string_view digits = take(4);
    std::string text = character_text(number_in(digits, 16));
    if (!trimmed(digits, "0123456789abcdefABCDEF").empty() || text.empty()) {
      reject("Illegal unicode sequence.");
    }
    return text;
  }
  if (letter == "U" || letter == "8" || letter == "9") {
    unsupported(fmt::format("the escape \\{}", letter));
  }
  const std::size_t known = std::string_view("ntrbae").find(letter);
  return known == std::string_view::npos ? std::string(letter) : byte("\n\t\r\b\a\x1b"[known]);
}

std::string Lexer::take_quoted(char quote) {
  std::string text;
  for (take(1); peek() != quote;) {
    if (rest_.empty()) reject("End of file in string");
    const std::string_view next = take(1);
    text += next == "\\" ? take_escape() : std::string(next);
    if (text.size() > max_literal_bytes) reject("String too long");
  }
  take(1);
  return text;
}

Value Lexer::take_text_block() {
  take(1);
  if (peek() == '@') unsupported("@@ blocks");
  const std::string_view terminator = take_while(is_word_byte);
  if (terminator.empty() || !trimmed(take(rest_.find('\n'))).empty()) {
    reject("A text block starts with @, a word and the end of the line.");
  }
  take(1);
  std::string text;
  while (!rest_.starts_with(terminator) || is_word_byte(byte_of(peek(terminator.size())))) {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos) reject("End of file in the text block @{}", terminator);
    text += take(end + 1);
  }
  take(terminator.size());
  return string_constant(std::move(text));
}

Value Lexer::take_constant() {
  if (peek() == '"') return string_constant(take_quoted('"'));
  if (peek() == '@') return take_text_block();
  if (peek() != '\'') return take_number();
  if (rest_.starts_with("'''")) return byte_of(take(3)[1]);
  const std::string text = take_quoted('\'');
  if (text.size() != 1) reject("Illegal character constant");
  return byte_of(text[0]);
}

void Lexer::take_symbol() {
  for (const std::string_view symbol :
       {"...", "<<=", ">>=", "&&=", "||=", "?\?=", "..", "::", "->", "++",
        "--",  "<<",  ">>",  "<=",  ">=",  "==",   "!=", "&&", "||", "??",
        "+=",  "-=",  "*=",  "/=",  "%=",  "&=",   "|=", "^=", "##"}) {
    if (peek() == symbol[0] && rest_.starts_with(symbol)) {
      take(symbol.size());
      return;
    }
  }
  if (peek() == '`') unsupported("template strings");
  if (!std::ispunct(byte_of(peek()))) reject("Illegal character (hex {:02x})", byte_of(peek()));
  const bool opens_function = rest_.starts_with("(:") && peek(2) != ':';
  if (take(opens_function ? 2 : 1) == "$") take_while(std::isdigit);
}

Token Lexer::next() {
  Token token{.spaced = skip_space()};
  reached_ = token.where = where_;
  if (rest_.empty()) return token;
  const std::string_view start = rest_;
  const int first = byte_of(peek());
  if (std::exchange(line_start_, false) && first == '#') {
    take(1);
    return {.kind = Token::directive, .text = take_line(), .where = token.where};
  }
  if (std::isdigit(first) || first == '"' || first == '\'' || first == '@') {
    token.kind = Token::constant;
    token.value = take_constant();
    if (token.value.is_number() && is_word_byte(byte_of(peek())))
      unsupported("this form of number");
  } else if (is_word_byte(first)) {
    token.kind = Token::word;
    take_while(is_word_byte);
  } else {
    token.kind = Token::symbol;
    take_symbol();
  }
  token.text = start.substr(0, start.size() - rest_.size());
  return token;
}

Token Lexer::next_directive() {
  for (skip_space(); !rest_.empty() && (peek() != '#' || !line_start_); skip_space()) take_line();
  return next();
}

Tokens Lexer::tokens_of(std::string_view text, Where& reached) {
  Lexer lexer(text, reached, reached);
  Tokens tokens;
  while (true) {
    lexer.line_start_ = false;
    Token token = lexer.next();
    if (token.kind == Token::end) return tokens;
    tokens.push_back(std::move(token));
  }
}

}  // namespace mud::lpc
