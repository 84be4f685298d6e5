// Text to tokens. A preprocessor line comes as one token, whose text has no comments.
#pragma once

#include <string>
#include <string_view>

#include "driver/lpc/compiler/token.h"

namespace mud::lpc {

class Lexer {
 public:
  // Sets `reached` to the start of each token that it reads.
  Lexer(std::string_view text, Where start, Where& reached)
      : rest_(text), where_(start), reached_(reached) {}

  Token next();
  // Passes over what #if left out, which need not be LPC.
  Token next_directive();

  // For a part of a directive, in which '#' is only a symbol.
  static Tokens tokens_of(std::string_view text, Where& reached);

 private:
  char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  std::string_view take(std::size_t count);
  std::string_view take_while(int (*wanted)(int));
  bool skip_comment();
  bool skip_space();
  std::string take_line();
  Value take_number();
  std::string take_escape();
  std::string take_quoted(char quote);
  Value take_constant();
  Value take_text_block();
  void take_symbol();

  std::string_view rest_;
  Where where_;
  Where& reached_;
  bool line_start_ = true;
};

}  // namespace mud::lpc
