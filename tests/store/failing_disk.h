// A disk that fails on cue: SQLite's own VFS, but for the calls that change a file. While one of
// these lives, every store that is opened uses it.
#pragma once

#include <sqlite3.h>

namespace bsx::test {

class FailingDisk {
 public:
  FailingDisk();
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk();

  // Of the writes, syncs, truncations and deletions from now on, fails the Nth, counted from 1,
  // with this code. A fault that lasts fails all after it too.
  void fail_at(int nth, int code, bool lasting);
  // Ends the fault, and says whether it came to pass.
  bool mend();

 private:
  struct Calls;
  sqlite3_vfs vfs_;
  int countdown_ = -1, code_ = SQLITE_OK;
  bool lasting_ = false, failed_ = false;
};

}  // namespace bsx::test
