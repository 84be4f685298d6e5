// A recursive-descent parser that fills in a Program. It knows the grammar and what each name
// means; what the constructs do is in expression.h and control.h.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "driver/lpc/compiler/control.h"

namespace mud::lpc {

class Parser {
 public:
  // Sets `reached` to each token that it takes.
  Parser(Machine& machine, Program& program, const Tokens& tokens, Where& reached)
      : machine_(machine), program_(program), next_(tokens.begin()), reached_(reached) {}

  void parse_file();
  // All of the tokens, as the expression of an #if.
  bool parse_condition();

 private:
  struct Local {
    std::string name;
    Declared type;
    std::size_t index;
  };

  // A function that is being parsed.
  struct Scope {
    Function* function;
    bool is_short = false;  // (: ... :), which has $1 and $() in place of locals
    std::vector<Local> locals;
    Expressions captures;
    bool uses_owner = false;
    bool may_break = false, may_continue = false, in_catch = false;
  };

  // Bounds the height of the tree, and so the stack that it needs to be made, run and freed.
  class Nest {
   public:
    explicit Nest(Parser& parser);
    Nest(const Nest&) = delete;
    ~Nest();

   private:
    Parser& parser_;
    int outer_height_;
  };
  void grow();

  // parser.cpp
  const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  bool at(std::string_view text, std::size_t ahead = 0) const { return peek(ahead).text == text; }
  bool accept(std::string_view text);
  void expect(std::string_view text);
  [[noreturn]] void unexpected(std::string_view wanted);
  bool at_name(std::size_t ahead = 0) const;
  const std::string& take_name();
  bool at_type(std::size_t ahead = 0) const;
  Declared::Base take_base();
  Declared take_star(Declared::Base base) { return {base, accept("*")}; }

  // parse_definitions.cpp
  void definition();
  Modifiers modifiers();
  void inherit(Modifiers modifiers);
  void inherit_slot(const Slot& slot);
  void override_with(const Slot& slot);
  void global(const std::string& name, Declared type, Modifiers modifiers);
  void add_variable(Variable variable);
  void function_definition(const std::string& name, Declared returns, Modifiers modifiers);
  Function& open_function(std::string name, Declared returns);
  void parameters();

  // parse_statements.cpp
  Statement statement();
  Statement braces();
  Expression declare_local(const std::string& name, Declared type);
  void local_declaration(Statements& into);
  Statement if_statement();
  Statement loop_body();
  Statement while_statement();
  Statement do_statement();
  Statement for_statement();
  Statement foreach_statement();
  Statement switch_statement();
  void case_label(Cases& cases, std::size_t target);
  Statement return_statement();
  Statement jump_statement(Flow flow, bool allowed);
  Expression catch_expression();

  // parse_expressions.cpp
  Expression comma_expression();
  Expression bracketed();
  Expression expression();
  Expression assign(const Expression& target, const Expression& value);
  Expression operation(int tighter_than);
  Expression typed(Expression result) const;
  Expression prefixed();
  Expression postfixed();
  Expression index_or_range(const Expression& whole);
  Expression primary();
  Expression literal();
  Expression mapping_items();
  Expressions list(std::string_view closer);
  Value constant_expression();

  // parse_names.cpp
  Expression named();
  std::optional<Expression> variable(const std::string& name);
  std::optional<Recipe> function_named(const std::string& name);
  const Slot* simul_efun(std::string_view name) const;
  Recipe efun_recipe(const std::string& name);
  Recipe overridden_efun(const std::string& name);
  Expression call(const std::string& name);
  Expression call_recipe(const Recipe& recipe, const Expressions& arguments);
  Expression call_value(const Expression& function);
  Expression call_method(const Expression& target);
  Expression call_parent(const std::string& parent);
  Expression short_function();
  Expression long_function();
  Expression close_function(Statement body);
  Expression dollar();

  Scope& scope() { return scopes_.back(); }

  Machine& machine_;
  Program& program_;
  Tokens::const_iterator next_;
  Where& reached_;
  std::deque<Scope> scopes_;
  ByName<std::size_t> globals_;
  ByName<std::vector<std::uint32_t>> slots_of_;  // more than one if parents share a name
  Function* initializer_ = nullptr;
  Statements initial_;
  bool strict_ = false, has_variables_ = false, has_functions_ = false;
  int depth_ = 0, height_ = 0;
};

}  // namespace mud::lpc
