// What #define has defined, and its expansion. All work is counted, so that macros that multiply
// each other end in an error.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/lpc/compiler/token.h"

namespace mud::lpc {

bool is_built_in_macro(std::string_view name);

class Macros {
 public:
  Macros(const std::vector<std::string>& files, Where& reached)
      : files_(files), reached_(reached) {}

  // From what follows "#define".
  void define(std::string_view text);
  void undefine(const std::string& name) { by_name_.erase(name); }
  bool has(std::string_view name) const;

  void expand(Tokens input, Tokens& output, int depth = 0);
  void charge(const Token& token);

 private:
  struct Macro {
    bool takes_arguments = false;
    std::vector<std::string> parameters;
    Tokens body;
    bool expanding = false;
  };

  // `pending` is read from its back. In it, a token of kind `end` closes the macro that it names.
  Token pop(Tokens& pending);
  bool next_is_bracket(Tokens& pending);
  std::vector<Tokens> pop_arguments(Tokens& pending, const Token& name, const Macro& macro);
  Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments, int depth);
  Token built_in(const Token& name) const;

  const std::vector<std::string>& files_;
  Where& reached_;
  ByName<Macro> by_name_;
  std::size_t work_ = 0;
};

}  // namespace mud::lpc
