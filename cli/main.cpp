// `bsx`, the builder's and admin's command.
#include <CLI/CLI.hpp>
#include <clocale>
#include <csignal>
#include <cstdio>

#include "cli/command.h"
#include "cli/output.h"

namespace bsx::cli {
namespace {

std::vector<Command> all_commands() {
  // clang-format off
  return {
      list_command(),
      get_command(),
      info_command(),
      history_command(),
      stats_command(),
      log_command(),
      revert_command(),
      delete_command(),
      move_command(),
      purge_command(),
      import_command(),
      export_command(),
      convert_command(),
      show_command(),
      gallery_command(),
      model_command(),
      check_command(),
      backup_command(),
  };
  // clang-format on
}

std::string examples_text(const std::vector<std::string_view>& examples) {
  std::string text = "Examples:";
  for (const std::string_view example : examples) text.append("\n  ").append(example);
  return text;
}

void add_parameter(CLI::App& app, const Parameter& parameter, Arguments& arguments) {
  const std::string_view usage = parameter.usage;
  const std::size_t space = usage.find(' ');
  const std::string key(usage.starts_with('[') ? usage.substr(1, usage.size() - 2)
                                               : usage.substr(0, space));
  const std::string help(parameter.help);
  const auto keep = [&arguments, key](const std::string& value) { arguments.add(key, value); };
  CLI::Option* option = nullptr;
  if (usage.starts_with('-') && space == usage.npos) {
    option = app.add_flag_callback(
        key, [keep] { keep(""); }, help);
  } else {
    option = app.add_option_function<std::string>(key, keep, help);
    option->type_name(space == usage.npos ? "" : std::string(usage.substr(space + 1)));
    option->required(key == usage);
  }
  if (!parameter.excludes.empty()) option->excludes(std::string(parameter.excludes));
}

int run_program(int count, char** words) {
  CLI::App app("Keeps, converts and shows the pictures of a BSX MUD.", "bsx");
  app.set_version_flag("--version", "bsx " BSX_VERSION);
  app.require_subcommand(0, 1)->fallthrough();
  Arguments arguments;
  add_parameter(app, {"--store FILE", "The store; else $BSX_STORE, else the one *.bsx.db here"},
                arguments);
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) {
    CLI::App* const own =
        app.add_subcommand(std::string(command.name), std::string(command.summary));
    for (const Parameter& parameter : command.parameters) add_parameter(*own, parameter, arguments);
    own->footer(examples_text(command.examples));
  }
  app.footer(
      examples_text({"bsx --store lib.bsx.db import square.svg --as /d/town/square",
                     "bsx list '/d/town/*'", "bsx show /d/town/square", "bsx import --help"}));
  try {
    app.parse(count, words);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    warn(fmt::format("{} (see --help)", error.what()));
    return 2;
  }
  for (const Command& command : commands) {
    if (!app.got_subcommand(std::string(command.name))) continue;
    command.run(arguments);
    flush_output();
    return 0;
  }
  std::fputs(app.help().c_str(), stderr);
  return 2;
}

}  // namespace
}  // namespace bsx::cli

int main(int count, char** words) {
  std::setlocale(LC_CTYPE, "C.UTF-8");  // for printable()
  std::signal(SIGXFSZ, SIG_IGN);        // a limit on file size is then an error like any other
  try {
    return bsx::cli::run_program(count, words);
  } catch (const std::exception& error) {
    bsx::cli::warn(error.what());
    return 1;
  }
}
