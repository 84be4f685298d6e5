#include "driver/lpc/compiler/compiler.h"

#include "driver/lpc/compiler/parser.h"
#include "driver/lpc/compiler/preprocessor.h"

namespace mud::lpc {

std::shared_ptr<const Program> compile(Machine& machine, const std::string& file,
                                       std::string_view source) {
  static std::uint64_t programs_made = 0;
  auto program = std::make_shared<Program>();
  program->serial = ++programs_made;
  program->files = {file};
  Where reached;
  try {
    const Tokens tokens = preprocess(machine, source, program->files, reached);
    Parser(machine, *program, tokens, reached).parse_file();
  } catch (const Mistake& mistake) {
    throw CompileError(fmt::format("{}:{}: error: {}", program->files[reached.file], reached.line,
                                   mistake.what()));
  }
  return program;
}

}  // namespace mud::lpc
