#include "cli/command.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "bsx/format/name.h"
#include "cli/folder.h"
#include "cli/output.h"

namespace bsx::cli {

std::string Arguments::text(std::string_view key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? "" : found->second;
}

std::string Arguments::name(std::string_view key) const {
  try {
    return name_of(text(key));
  } catch (const Error& error) {
    throw Error("{}: {}", key, error.what());
  }
}

std::int64_t Arguments::count(std::string_view key) const {
  const std::string digits = text(key);
  const char* const end = digits.data() + digits.size();
  std::int64_t number = 0;
  if (std::from_chars(digits.data(), end, number).ptr != end || number < 1)
    throw Error("{} must be a whole number of 1 or more, not '{}'", key, digits);
  return number;
}

std::string store_path(const Arguments& arguments) {
  if (arguments.has("--store")) return arguments.text("--store");
  if (const char* path = std::getenv("BSX_STORE"); path && *path) return path;
  std::vector<std::string> stores;
  for (const Folder::Entry& entry : Folder(".").entries())
    if (entry.name.ends_with(".bsx.db")) stores.push_back(entry.name);
  if (stores.size() == 1) return stores[0];
  const std::string found = stores.empty()
                                ? "there is no *.bsx.db here"
                                : fmt::format("both {} and {} are here", stores[0], stores[1]);
  throw Error("{}: name the store with --store FILE or BSX_STORE", found);
}

Store open_store(const Arguments& arguments, Store::Open how) {
  return {store_path(arguments), how, patience};
}

std::string glob_in(Store& store, const Arguments& arguments) {
  std::string glob = arguments.text("GLOB");
  if (glob.empty() || glob.find_first_of("*?[") != std::string::npos) return glob;
  const std::string under = joined(glob, "*");
  if (store.list(glob, {}, 1).empty() && !store.list(under, {}, 1).empty())
    warn(fmt::format("{} is a folder: for the names in it, give '{}'", glob, under));
  return glob;
}

std::string system_user() {
  const passwd* const user = getpwuid(geteuid());
  return user ? user->pw_name : fmt::format("uid {}", geteuid());
}

}  // namespace bsx::cli
