// Reading tokens.
#include "driver/lpc/compiler/parser.h"

#include <algorithm>
#include <array>

#include "driver/limits.h"

namespace mud::lpc {
namespace {

constexpr auto keywords = std::to_array<std::string_view>(
    {"break",   "case",      "catch",  "continue", "default", "do",     "efun",    "else",
     "for",     "foreach",   "if",     "in",       "inherit", "new",    "nomask",  "nosave",
     "private", "protected", "public", "return",   "sscanf",  "switch", "varargs", "while"});

constexpr auto left_out =
    std::to_array<std::string_view>({"buffer", "class", "struct", "ref", "parse_command",
                                     "time_expression", "??", "?\?=", "||=", "&&=", "."});

bool is_among(const auto& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

Parser::Nest::Nest(Parser& parser)
    : parser_(parser), outer_height_(std::exchange(parser.height_, 0)) {
  ++parser.depth_;
  parser.grow();
}

Parser::Nest::~Nest() {
  --parser_.depth_;
  parser_.height_ = std::max(parser_.height_, outer_height_);
}

void Parser::grow() {
  if (++height_ + depth_ - 1 > max_nesting) reject("Code nested too deep: over {}.", max_nesting);
}

const Token& Parser::peek(std::size_t ahead) const {
  auto token = next_;
  while (ahead-- > 0 && token->kind != Token::end) ++token;
  return *token;
}

const Token& Parser::take() {
  if (next_->kind == Token::end) unexpected("more");
  reached_ = next_->where;
  return *next_++;
}

bool Parser::accept(std::string_view text) {
  if (!at(text)) return false;
  take();
  return true;
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) unexpected(fmt::format("'{}'", text));
}

void Parser::unexpected(std::string_view wanted) {
  const Token& token = peek();
  reached_ = token.where;
  if (is_among(left_out, token.text)) unsupported(fmt::format("'{}'", token.text));
  reject("syntax error, unexpected {}, expecting {}",
         token.kind == Token::end ? "end of file" : fmt::format("'{:.40}'", token.text), wanted);
}

bool Parser::at_name(std::size_t ahead) const {
  const Token& token = peek(ahead);
  return token.kind == Token::word && !base_named(token.text) && !is_among(keywords, token.text) &&
         !is_among(left_out, token.text);
}

const std::string& Parser::take_name() {
  if (!at_name()) unexpected("a name");
  return take().text;
}

bool Parser::at_type(std::size_t ahead) const {
  return base_named(peek(ahead).text) && !at("(", ahead + 1) && !at("::", ahead + 1);
}

Declared::Base Parser::take_base() {
  if (!at_type()) unexpected("a type");
  return *base_named(take().text);
}

}  // namespace mud::lpc
