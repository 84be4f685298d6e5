#pragma once

#include <SQLiteCpp/Database.h>

#include "tests/store/samples.h"
#include "tests/support/scratch.h"

namespace bsx::test {

using testing::ElementsAre;
using testing::IsEmpty;

// Enough files that an import of them takes three batches.
inline constexpr int many_files = 2100;

// /many/10000 and on.
inline std::vector<Import> numbered_files(int count, int first_graphic = 0) {
  std::vector<Import> files(count);
  for (int i = 0; i < count; ++i)
    files[i] = {fmt::format("/many/{}", 10000 + i), plain_record(first_graphic + i)};
  return files;
}

// As "name revision action detail author".
inline std::vector<std::string> lines_of(const std::vector<Change>& changes) {
  std::vector<std::string> lines;
  lines.reserve(changes.size());
  for (const Change& c : changes)
    lines.push_back(
        fmt::format("{} {} {} {} {}", c.name, c.revision, c.action, c.detail, c.author));
  return lines;
}

class StoreTest : public testing::Test {
 protected:
  // Every test leaves a sound store, unless it says that it has spoilt it.
  void TearDown() override {
    if (!spoilt) {
      EXPECT_THAT(store.check(), IsEmpty());
    }
  }

  // Stands for another process.
  Store other() const { return {path, Store::Open::existing}; }
  SQLite::Database raw() const { return {path, SQLite::OPEN_READWRITE}; }
  int count(const std::string& table) const {
    return raw().execAndGet("SELECT count(*) FROM " + table).getInt();
  }
  bool set(std::string_view name, int graphic) {
    return store.set(name, "default", still(graphic), "ada");
  }

  Scratch scratch;
  std::string path = scratch.path("lib.bsx.db");
  Store store{path, Store::Open::create};
  bool spoilt = false;
};

}  // namespace bsx::test
