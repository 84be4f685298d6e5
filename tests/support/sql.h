// A second user of a store's file, for tests that lock it or tamper with it.
#pragma once

#include <string>

struct sqlite3;

namespace bsx::test {

// Closing it rolls back, and so lets go of any lock.
class SqlSession {
 public:
  explicit SqlSession(const std::string& path);
  ~SqlSession();
  SqlSession(const SqlSession&) = delete;
  SqlSession& operator=(const SqlSession&) = delete;

  // Gives the rows as the sqlite3 shell prints them. Throws on an error.
  std::string run(const std::string& statements);

 private:
  sqlite3* database_ = nullptr;
};

}  // namespace bsx::test
