// A command is plain data and a function, so that main.cpp alone has to compile CLI11. To add one,
// declare its maker here and put it in the list in main.cpp.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/store/store.h"

namespace bsx::cli {

// Written as in a manual: "NAME", "[GLOB]", "--json" or "--state STATE".
struct Parameter {
  std::string_view usage;
  std::string_view help;
  std::string_view excludes = {};  // an option, given earlier, that cannot go with this one
};

inline constexpr Parameter json_flag{"--json", "Print JSON"};
inline constexpr Parameter glob_parameter{"[GLOB]", "Only names like this; * also matches /"};
inline constexpr Parameter name_parameter{"NAME", "A path in the mudlib"};

// What the user gave, by "NAME", "GLOB", "--json" or "--state".
class Arguments {
 public:
  void add(std::string key, std::string value) { values_[std::move(key)] = std::move(value); }

  bool has(std::string_view key) const { return values_.contains(key); }
  // Empty where it was not given.
  std::string text(std::string_view key) const;
  // These throw Error where the text is no name, or no whole number of 1 or more.
  std::string name(std::string_view key) const;
  std::int64_t count(std::string_view key) const;

 private:
  std::map<std::string, std::string, std::less<>> values_;
};

struct Command {
  std::string_view name, summary;
  std::vector<Parameter> parameters;
  std::vector<std::string_view> examples;  // each a whole command line
  // Throws to fail: the text goes to standard error, and the exit code is 1.
  void (*run)(const Arguments&);
};

// That of --store, else $BSX_STORE, else the one *.bsx.db here.
std::string store_path(const Arguments& arguments);
// How long a command waits for a lock that another process holds.
inline constexpr std::chrono::seconds patience{10};
Store open_store(const Arguments& arguments, Store::Open how = Store::Open::existing);

// The GLOB, with a hint on standard error where a folder was likely meant.
std::string glob_in(Store& store, const Arguments& arguments);

// Whom this process's changes are put down to.
std::string system_user();

Command list_command();
Command get_command();
Command info_command();
Command history_command();
Command stats_command();
Command log_command();
Command revert_command();
Command delete_command();
Command move_command();
Command purge_command();
Command import_command();
Command export_command();
Command convert_command();
Command show_command();
Command gallery_command();
Command model_command();
Command check_command();
Command backup_command();

}  // namespace bsx::cli
