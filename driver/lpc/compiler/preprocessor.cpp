#include "driver/lpc/compiler/preprocessor.h"

#include <algorithm>
#include <filesystem>

#include "driver/limits.h"
#include "driver/lpc/compiler/lexer.h"
#include "driver/lpc/compiler/macros.h"
#include "driver/lpc/compiler/parser.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/rights.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

class Preprocessor {
 public:
  Preprocessor(Machine& machine, std::vector<std::string>& files, Where& reached)
      : machine_(machine), files_(files), reached_(reached), macros_(files, reached) {}

  Tokens run(std::string_view source) {
    reached_ = {0, 1};
    for (const auto& [name, text] : machine_.predefined)
      macros_.define(fmt::format("{} {}", name, text));
    if (!machine_.config.global_include.empty()) include(machine_.config.global_include, 0);
    read(source, 0, 0);
    output_.push_back({.where = reached_});
    return std::move(output_);
  }

 private:
  struct Condition {
    Where where;
    bool taking, decided, had_else = false;
  };
  using Conditions = std::vector<Condition>;

  void read(std::string_view source, std::uint32_t file, int depth) {
    bytes_ += source.size();
    if (bytes_ > max_source_bytes) {
      reject("Too much source: over {} bytes, includes counted.", max_source_bytes);
    }
    if (without_byte_order_mark(source) != source) {
      reached_ = {file, 1};
      reject("FluffOS refuses a byte-order mark: save the file as UTF-8 without one.");
    }
    const std::string text = replaced(source, "\r\n", "\n");
    Lexer lexer(text, {file, 1}, reached_);
    Conditions conditions;
    for (Tokens run;;) {
      const bool taking = conditions.empty() || conditions.back().taking;
      Token token = taking ? lexer.next() : lexer.next_directive();
      if (token.kind != Token::end && token.kind != Token::directive) {
        macros_.charge(token);
        run.push_back(std::move(token));
        continue;
      }
      macros_.expand(std::exchange(run, {}), output_);
      reached_ = token.where;
      if (token.kind == Token::end) break;
      const std::string_view line = trimmed(token.text);
      const auto name = line.substr(0, line.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
      const auto rest = trimmed(line.substr(name.size()));
      if (!branch(name, rest, conditions, taking) && taking) obey(name, rest, depth);
    }
    if (conditions.empty()) return;
    reached_ = conditions.back().where;
    reject("Missing #endif");
  }

  // False unless the directive is of #if's family.
  bool branch(std::string_view name, std::string_view rest, Conditions& conditions, bool taking) {
    if (name == "if" || name == "ifdef" || name == "ifndef") {
      const bool holds = taking && (name == "if" ? is_true(rest)
                                                 : macros_.has(name_in(rest)) == (name == "ifdef"));
      conditions.push_back({reached_, holds, holds || !taking});
      return true;
    }
    if (name != "elif" && name != "else" && name != "endif") return false;
    if (conditions.empty() || (name != "endif" && conditions.back().had_else)) {
      reject("Unexpected #{}", name);
    }
    Condition& last = conditions.back();
    last.had_else = name == "else";
    last.taking = !last.decided && (name != "elif" || is_true(rest));
    last.decided |= last.taking;
    if (name == "endif") conditions.pop_back();
    return true;
  }

  std::string name_in(std::string_view text) {
    const Tokens tokens = Lexer::tokens_of(text, reached_);
    if (tokens.size() != 1 || tokens[0].kind != Token::word) reject("Expected one macro name.");
    return tokens[0].text;
  }

  bool is_true(std::string_view text) {
    const auto number = [](bool truth) { return Token{Token::constant, "0", truth}; };
    const Tokens written = Lexer::tokens_of(text, reached_);
    const auto text_at = [&](std::size_t i) { return i < written.size() ? written[i].text : ""; };
    Tokens tokens, expanded;
    for (std::size_t i = 0; i < written.size(); ++i) {
      const std::string word = text_at(i);
      if (word != "defined" && word != "efun_defined") {
        tokens.push_back(written[i]);
        continue;
      }
      const bool bracketed = text_at(i + 1) == "(" && text_at(i + 3) == ")";
      const std::string name = name_in(text_at(i + 1 + bracketed));
      tokens.push_back(number(word == "defined" ? macros_.has(name) : !!machine_.efuns.find(name)));
      i += bracketed ? 3 : 1;
    }
    macros_.expand(std::move(tokens), expanded);
    expanded.emplace_back();
    for (Token& token : expanded) {
      if (token.kind == Token::word) token = number(false);
      token.where = reached_;
    }
    Program scratch;
    return Parser(machine_, scratch, expanded, reached_).parse_condition();
  }

  void obey(std::string_view name, std::string_view rest, int depth) {
    const std::string_view macro = rest.substr(0, rest.find_first_of(" \t("));
    if ((name == "define" || name == "undef") &&
        (machine_.predefined.contains(macro) || is_built_in_macro(macro))) {
      reject("Illegal to change the predefined macro {}.", macro);
    }
    if (name == "define") return macros_.define(rest);
    if (name == "undef") return macros_.undefine(name_in(rest));
    if (name == "include") return include(rest, depth);
    if (name == "error") reject("#error {}", rest);
    if (name != "pragma") unsupported(fmt::format("the directive #{}", name));
    if (rest == "strict_types") {
      output_.push_back({Token::directive, "#pragma strict_types", {}, reached_});
    } else if (rest != "warnings" && rest != "no_warnings" && rest != "save_types" &&
               rest != "optimize" && rest != "show_error_context") {
      unsupported(fmt::format("#pragma {}", rest));
    }
  }

  void include(std::string_view written, int depth) {
    if (depth == max_include_depth) reject("Includes nested too deep: over {}.", max_include_depth);
    std::string name(trimmed(written, "<>"));
    if (!written.starts_with('<')) {
      Tokens tokens;
      macros_.expand(Lexer::tokens_of(written, reached_), tokens);
      if (tokens.size() != 1 || !tokens[0].value.is(Type::string)) {
        reject("#include needs \"a file\" or <a file>.");
      }
      name = tokens[0].value.string();
    }
    const std::string file = find_include(name, !written.starts_with('<'));
    const auto source = machine_.mudlib.read(file, max_source_bytes + 1);
    if (!source) reject("Cannot #include {}", name);
    machine_.budget.spend();
    files_.push_back(file);
    read(*source, files_.size() - 1, depth + 1);
  }

  std::string find_include(const std::string& name, bool beside) const {
    using std::filesystem::path;
    std::vector<path> places;
    if (beside) places.push_back(path(files_[reached_.file]).parent_path() / name);
    for (const std::string& folder : machine_.config.include_directories) {
      if (name.find("..") != std::string::npos) break;
      places.emplace_back(fmt::format("/{}/{}", trimmed(folder, "/ "), name));
    }
    for (const path& place : places) {
      const auto file = permitted_path(machine_, place.lexically_normal().string().substr(1),
                                       machine_.objects.master(), "include", Use::read);
      if (file && machine_.mudlib.has_file(*file)) return *file;
    }
    return "";
  }

  Machine& machine_;
  std::vector<std::string>& files_;
  Where& reached_;
  Macros macros_;
  Tokens output_;
  std::size_t bytes_ = 0;
};

}  // namespace

Tokens preprocess(Machine& machine, std::string_view source, std::vector<std::string>& files,
                  Where& reached) {
  return Preprocessor(machine, files, reached).run(source);
}

}  // namespace mud::lpc
