// The store's connection to SQLite, private to this folder. It keeps statements prepared, spends
// the wait budget, and turns SQLite's codes into errors that name the file and the cause.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>

#include "bsx/store/store.h"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace bsx::store {

class Database;

// A running statement. It is reset when it goes, since an open one would hold a lock.
class Rows {
 public:
  template <typename... Values>
  Rows(Database& database, SQLite::Statement& statement, const Values&... values)
      : database_(database), statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows();

  bool next();
  bool is_null(int column) const;
  std::int64_t number(int column) const;
  // Valid until the next row.
  std::string_view text(int column) const;
  std::string string(int column) const { return std::string(text(column)); }

 private:
  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view value);
  void bind(int index, std::nullopt_t);
  template <typename Value>
  void bind(int index, const std::optional<Value>& value) {
    value ? bind(index, *value) : bind(index, std::nullopt);
  }

  Database& database_;
  SQLite::Statement& statement_;
};

class Database {
 public:
  Database(std::string path, Store::Open how, Store::Duration wait_budget);
  // An empty file that SQLite deletes when it is closed. Its errors speak of `path`.
  struct ScratchCopy {};
  Database(std::string path, ScratchCopy);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  // `sql` must be a literal: its address finds the prepared statement.
  template <typename... Values>
  Rows query(const char* sql, const Values&... values) {
    return Rows(*this, prepared(sql), values...);
  }
  template <typename... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }
  // The first column of the first row, or 0.
  template <typename... Values>
  std::int64_t number(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.number(0) : 0;
  }
  void script(const std::string& sql);
  std::int64_t last_id() const;

  // Both run `work` in a transaction, which is undone if it throws.
  template <typename Work>
  auto reading(Work&& work) {
    return transaction("BEGIN", work);
  }
  template <typename Work>
  auto writing(Work&& work) {
    return transaction("BEGIN IMMEDIATE", work);
  }

  // Copies every page to `target`, as they are at one moment.
  void copy_to(Database& target);
  // Sleeps a moment at the budget's cost. False when that is spent.
  bool wait();
  // Whether the path now leads to another file, or to none.
  bool file_has_moved() const;

  const std::string& path() const { return path_; }
  [[noreturn]] void fail(int sqlite_code) const;
  [[noreturn]] void fail(std::string_view cause) const;

  Store::Duration wait_budget{};

 private:
  template <typename Work>
  auto transaction(const char* begin, Work& work) {
    run(begin);
    try {
      if constexpr (std::is_void_v<decltype(work())>) {
        work();
        run("COMMIT");
      } else {
        auto result = work();
        run("COMMIT");
        return result;
      }
    } catch (...) {
      roll_back();
      throw;
    }
  }
  void connect(const std::string& file, int flags);
  void roll_back() noexcept;
  SQLite::Statement& prepared(const char* sql);

  std::string path_;
  std::unique_ptr<SQLite::Database> connection_;
  std::unordered_map<const char*, std::unique_ptr<SQLite::Statement>> statements_;
};

}  // namespace bsx::store
