#include "driver/lpc/compiler/macros.h"

#include <algorithm>

#include "driver/limits.h"
#include "driver/lpc/compiler/lexer.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

Token string_token(const std::string& text) {
  return {.kind = Token::constant, .text = '"' + text + '"', .value = mended(text)};
}

Token stringized(const Tokens& tokens) {
  std::string text;
  for (const Token& token : tokens) text += (token.spaced && !text.empty() ? " " : "") + token.text;
  return string_token(text);
}

}  // namespace

bool is_built_in_macro(std::string_view name) {
  return name == "__FILE__" || name == "__DIR__" || name == "__LINE__";
}

void Macros::define(std::string_view text) {
  const Tokens tokens = Lexer::tokens_of(text, reached_);
  if (tokens.empty() || tokens[0].kind != Token::word) reject("#define needs a name.");
  Macro macro;
  auto next = tokens.begin() + 1;
  if (next != tokens.end() && next->text == "(" && !next->spaced) {
    macro.takes_arguments = true;
    const auto close = std::find_if(next, tokens.end(), [](auto& t) { return t.text == ")"; });
    if (close == tokens.end()) reject("Missing ')' in #define parameter list");
    for (++next; next < close; next += 2) {
      if (next->text == "...") unsupported("macros with '...'");
      if (next->kind != Token::word || (next + 1 != close && next[1].text != ",")) {
        reject("Bad parameter list in #define {}", tokens[0].text);
      }
      macro.parameters.push_back(next->text);
    }
    if (macro.parameters.size() > max_locals) reject("Too many macro parameters");
    next = close + 1;
  }
  macro.body.assign(next, tokens.end());
  by_name_[tokens[0].text] = std::move(macro);
}

bool Macros::has(std::string_view name) const {
  return by_name_.contains(name) || is_built_in_macro(name);
}

void Macros::charge(const Token& token) {
  work_ += 1 + token.text.size() / 64;
  if (work_ > max_tokens) reject("Too much code: over {} tokens, macros expanded.", max_tokens);
}

Token Macros::pop(Tokens& pending) {
  Token token = std::move(pending.back());
  pending.pop_back();
  if (token.kind == Token::end) by_name_.at(token.text).expanding = false;
  return token;
}

bool Macros::next_is_bracket(Tokens& pending) {
  while (!pending.empty() && pending.back().kind == Token::end) pop(pending);
  return !pending.empty() && pending.back().text == "(";
}

std::vector<Tokens> Macros::pop_arguments(Tokens& pending, const Token& name, const Macro& macro) {
  std::vector<Tokens> arguments(1);
  pop(pending);
  for (int open = 1;;) {
    if (pending.empty()) reject("Missing ')' after the arguments of the macro {}", name.text);
    Token token = pop(pending);
    if (token.kind == Token::end) continue;
    charge(token);
    if (token.text == "(" || token.text == "(:") ++open;
    if (token.text == ")" && --open == 0) break;
    if (token.text == "," && open == 1) {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(std::move(token));
    }
  }
  if (macro.parameters.empty() && arguments.size() == 1 && arguments[0].empty()) return {};
  if (arguments.size() != macro.parameters.size()) {
    reject("Wrong number of arguments to the macro {}", name.text);
  }
  return arguments;
}

Tokens Macros::substitute(const Macro& macro, const std::vector<Tokens>& arguments, int depth) {
  const Tokens& body = macro.body;
  const auto argument_at = [&](std::size_t i) -> const Tokens* {
    if (i >= body.size()) return nullptr;
    const auto found = std::find(macro.parameters.begin(), macro.parameters.end(), body[i].text);
    return found == macro.parameters.end() ? nullptr : &arguments[found - macro.parameters.begin()];
  };
  Tokens result;
  bool pasting = false;
  for (std::size_t i = 0; i < body.size(); ++i) {
    Tokens piece;
    const bool pasted = i + 1 < body.size() && body[i + 1].text == "##";
    if (body[i].text == "#" && argument_at(i + 1)) {
      piece = {stringized(*argument_at(++i))};
    } else if (const Tokens* argument = argument_at(i); argument && !pasting && !pasted) {
      expand(*argument, piece, depth + 1);
    } else {
      piece = argument ? *argument : Tokens{body[i]};
    }
    charge(body[i]);
    for (std::size_t k = 1; k < piece.size(); ++k) charge(piece[k]);
    if (pasting && !piece.empty()) {
      const Tokens joined = Lexer::tokens_of(result.back().text + piece[0].text, reached_);
      if (joined.size() != 1) reject("## does not make one token.");
      charge(result.back() = joined[0]);
      piece.erase(piece.begin());
    }
    result.insert(result.end(), piece.begin(), piece.end());
    pasting = pasted && (pasting || !piece.empty());
    i += pasted;
  }
  return result;
}

Token Macros::built_in(const Token& name) const {
  const std::string& file = files_[name.where.file];
  Token token = string_token(name.text == "__DIR__" ? file.substr(0, file.rfind('/') + 1) : file);
  if (name.text == "__LINE__") token.value = name.where.line;
  token.where = name.where;
  return token;
}

void Macros::expand(Tokens input, Tokens& output, int depth) {
  if (depth > max_macro_depth) reject("Macros nested too deep: over {}.", max_macro_depth);
  Tokens& pending = input;
  std::reverse(pending.begin(), pending.end());
  while (!pending.empty()) {
    Token token = pop(pending);
    if (token.kind == Token::end) continue;
    const auto found = token.kind == Token::word ? by_name_.find(token.text) : by_name_.end();
    Macro* macro = found == by_name_.end() ? nullptr : &found->second;
    if (macro && macro->expanding) token.inert = true;
    if (!macro || token.inert || (macro->takes_arguments && !next_is_bracket(pending))) {
      output.push_back(is_built_in_macro(token.text) ? built_in(token) : std::move(token));
      continue;
    }
    reached_ = token.where;
    charge(token);
    Tokens body = substitute(
        *macro,
        macro->takes_arguments ? pop_arguments(pending, token, *macro) : std::vector<Tokens>(),
        depth);
    for (Token& each : body) each.where = token.where;
    macro->expanding = true;
    pending.push_back({.text = token.text});
    std::move(body.rbegin(), body.rend(), std::back_inserter(pending));
  }
}

}  // namespace mud::lpc
