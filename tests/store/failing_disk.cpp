#include "tests/store/failing_disk.h"

#include <map>

namespace bsx::test {

struct FailingDisk::Calls {
  struct Methods : sqlite3_io_methods {
    const sqlite3_io_methods* real;
  };
  static inline FailingDisk* disk = nullptr;
  static inline sqlite3_vfs* real_vfs = nullptr;

  static bool fails() {
    const bool now = --disk->countdown_ == 0 || (disk->failed_ && disk->lasting_);
    disk->failed_ |= now;
    return now;
  }

  template <auto method, typename... Arguments>
  static int on_file(sqlite3_file* file, Arguments... arguments) {
    if (fails()) return disk->code_;
    return (static_cast<const Methods*>(file->pMethods)->real->*method)(file, arguments...);
  }

  // No power is cut here, so a sync that succeeds need not take a real one's time.
  static int sync(sqlite3_file*, int) { return fails() ? disk->code_ : SQLITE_OK; }

  static int open(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
    static std::map<const sqlite3_io_methods*, Methods> wrapped;
    const int code = real_vfs->xOpen(real_vfs, name, file, flags, granted);
    if (code != SQLITE_OK) return code;
    Methods& methods = wrapped[file->pMethods] = {*file->pMethods, file->pMethods};
    methods.xWrite = on_file<&sqlite3_io_methods::xWrite>;
    methods.xSync = sync;
    methods.xTruncate = on_file<&sqlite3_io_methods::xTruncate>;
    file->pMethods = &methods;
    return code;
  }

  static int remove(sqlite3_vfs*, const char* name, int) {
    return fails() ? disk->code_ : real_vfs->xDelete(real_vfs, name, 0);
  }
};

FailingDisk::FailingDisk() : vfs_(*sqlite3_vfs_find(nullptr)) {
  Calls::disk = this;
  Calls::real_vfs = sqlite3_vfs_find(nullptr);
  vfs_.zName = "failing";
  vfs_.xOpen = Calls::open;
  vfs_.xDelete = Calls::remove;
  sqlite3_vfs_register(&vfs_, 1);
}

FailingDisk::~FailingDisk() {
  sqlite3_vfs_unregister(&vfs_);
  sqlite3_vfs_register(Calls::real_vfs, 1);
}

void FailingDisk::fail_at(int nth, int code, bool lasting) {
  countdown_ = nth;
  code_ = code;
  lasting_ = lasting;
  failed_ = false;
}

bool FailingDisk::mend() {
  const bool failed = failed_;
  fail_at(-1, SQLITE_OK, false);
  return failed;
}

}  // namespace bsx::test
