// Copying and checking the whole store, without keeping writers out for as long as that takes.
#include <filesystem>

#include "bsx/store/tables.h"

namespace bsx {
namespace {

constexpr const char* consistency_checks[] = {
    "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    "SELECT DISTINCT 'rows of ' || \"table\" || ' belong to no change'"
    " FROM pragma_foreign_key_check",
    "SELECT 'the totals are wrong' FROM store WHERE (pictures, bytes) !="
    " (SELECT count(*), coalesce(sum(bytes), 0) FROM heads WHERE bytes > 0)",
    "SELECT name || ' lacks a revision' FROM names n WHERE (revision, revision) IS NOT"
    " (SELECT count(revision), max(revision) FROM changes WHERE name = n.name)",
    "SELECT DISTINCT name || ' has a history but is not listed' FROM changes"
    " WHERE revision > 0 AND name NOT IN (SELECT name FROM names)",
};

void check_revisions(store::Database& database, std::vector<std::string>& faults) {
  store::Rows rows = database.query(
      "SELECT name, l.revision, l.revision = h.revision, bytes FROM heads h JOIN log l USING (name)"
      " WHERE l.revision > 0");
  while (rows.next()) {
    try {
      const Record record = store::load_revision(database, rows.text(0), rows.number(1)).record;
      if (rows.number(2) != 0 && store::bytes_of(record.picture) != rows.number(3))
        faults.push_back(fmt::format("the size of {} is wrong", rows.text(0)));
    } catch (const StoreError& error) {
      faults.emplace_back(error.what());
    }
  }
}

}  // namespace

void Store::backup(const std::string& path) {
  std::error_code fault;
  if (std::filesystem::equivalent(path, this->path(), fault))
    throw Error("{} is the store itself", path);
  // SQLite replaces an earlier backup in one transaction, so a failure leaves that one whole.
  store::Database copy(path, Open::create, wait_budget());
  const bool replaces = copy.reading([&] { return store::holds_a_store(copy); });
  try {
    parts_->database.copy_to(copy);
  } catch (const StoreError&) {
    if (!replaces) std::filesystem::remove(path, fault);
    throw;
  }
}

std::vector<std::string> Store::check() {
  store::Database copy(path(), store::Database::ScratchCopy{});
  parts_->database.copy_to(copy);
  std::vector<std::string> faults;
  try {
    for (const char* sql : consistency_checks)
      for (store::Rows rows = copy.query(sql); rows.next();) faults.push_back(rows.string(0));
    check_revisions(copy, faults);
  } catch (const StoreError& error) {
    faults.emplace_back(error.what());
  }
  return faults;
}

}  // namespace bsx
