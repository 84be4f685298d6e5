#include "tests/support/sql.h"

#include <sqlite3.h>

#include <stdexcept>

#include "tests/support/wait.h"

namespace bsx::test {

SqlSession::SqlSession(const std::string& path) {
  sqlite3_open(path.c_str(), &database_);  // a failure shows in run()
  sqlite3_busy_timeout(database_, static_cast<int>(patience.count()));
}

SqlSession::~SqlSession() { sqlite3_close(database_); }

std::string SqlSession::run(const std::string& statements) {
  const auto add_row = [](void* rows, int count, char** values, char**) {
    for (int column = 0; column < count; ++column) {
      static_cast<std::string*>(rows)
          ->append(values[column] ? values[column] : "")
          .append(column + 1 < count ? "|" : "\n");
    }
    return 0;
  };
  std::string rows;
  if (sqlite3_exec(database_, statements.c_str(), add_row, &rows, nullptr) != SQLITE_OK) {
    throw std::runtime_error(statements + ": " + sqlite3_errmsg(database_));
  }
  return rows;
}

}  // namespace bsx::test
