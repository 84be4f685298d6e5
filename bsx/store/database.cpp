#include "bsx/store/database.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <cerrno>
#include <cstring>
#include <thread>

namespace bsx::store {
namespace {

// Short, so that a waiting writer gets in between two batches of an import.
constexpr Store::Duration lock_retry_interval{500};

std::string cause_of(int code, sqlite3* handle) {
  if (code == SQLITE_READONLY_DBMOVED) return "was moved or replaced while it was open";
  if (code == SQLITE_READONLY_DIRECTORY) return "is read-only: its folder cannot be written";
  int system = sqlite3_system_errno(handle);
  // A failed commit leaves its errno only with the file.
  if (system == 0) sqlite3_file_control(handle, "main", SQLITE_FCNTL_LAST_ERRNO, &system);
  const char* const detail = system != 0 ? std::strerror(system) : sqlite3_errstr(code);
  switch (code & 0xFF) {
    case SQLITE_FULL:
      return "cannot grow: the disk is full";
    case SQLITE_READONLY:
      return "is read-only";
    case SQLITE_NOTADB:
      return "is not a BSX store, or its start is damaged";
    case SQLITE_CORRUPT:
      return "is damaged or cut short: restore it from a backup";
    case SQLITE_IOERR:
      return fmt::format("could not be read or written: {}", detail);
    case SQLITE_CANTOPEN:
      return fmt::format("cannot be opened: {}", detail);
    default:
      return fmt::format("cannot be used: {}", sqlite3_errmsg(handle));
  }
}

}  // namespace

Rows::~Rows() { statement_.tryReset(); }

bool Rows::next() {
  const int code = statement_.tryExecuteStep();
  if (code != SQLITE_ROW && code != SQLITE_DONE) database_.fail(code);
  return code == SQLITE_ROW;
}

bool Rows::is_null(int column) const { return statement_.isColumnNull(column); }

std::int64_t Rows::number(int column) const { return statement_.getColumn(column).getInt64(); }

std::string_view Rows::text(int column) const {
  const SQLite::Column value = statement_.getColumn(column);
  const auto* const bytes = static_cast<const char*>(value.getBlob());
  return {bytes, static_cast<std::size_t>(value.getBytes())};
}

void Rows::bind(int index, std::int64_t value) { statement_.bind(index, value); }
void Rows::bind(int index, std::string_view value) { statement_.bind(index, std::string(value)); }
void Rows::bind(int index, std::nullopt_t) { statement_.bind(index); }

Database::Database(std::string path, Store::Open how, Store::Duration budget)
    : wait_budget(budget), path_(std::move(path)) {
  // With a folder in front, SQLite takes no name for a URI or for ":memory:".
  connect(path_.starts_with('/') ? path_ : "./" + path_,
          how == Store::Open::create ? SQLITE_OPEN_CREATE : 0);
}

Database::Database(std::string path, ScratchCopy) : path_(std::move(path)) {
  connect("", SQLITE_OPEN_CREATE);
}

void Database::connect(const std::string& file, int flags) {
  try {
    connection_ = std::make_unique<SQLite::Database>(
        file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | flags);
  } catch (const SQLite::Exception&) {
    fail(fmt::format("cannot be opened: {}", std::strerror(errno)));
  }
  sqlite3* const handle = connection_->getHandle();
  sqlite3_extended_result_codes(handle, 1);
  const auto on_busy = [](void* self, int) -> int { return static_cast<Database*>(self)->wait(); };
  sqlite3_busy_handler(handle, on_busy, this);
}

Database::~Database() = default;

SQLite::Statement& Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  try {
    if (!statement) statement = std::make_unique<SQLite::Statement>(*connection_, sql);
  } catch (const SQLite::Exception& error) {
    fail(error.getErrorCode());
  }
  return *statement;
}

void Database::script(const std::string& sql) {
  if (const int code = connection_->tryExec(sql); code != SQLITE_OK) fail(code);
}

std::int64_t Database::last_id() const { return connection_->getLastInsertRowid(); }

// It fails only where SQLite has already undone the transaction.
void Database::roll_back() noexcept { connection_->tryExec("ROLLBACK"); }

void Database::copy_to(Database& target) {
  sqlite3_backup* const copy = sqlite3_backup_init(target.connection_->getHandle(), "main",
                                                   connection_->getHandle(), "main");
  if (!copy) target.fail(SQLITE_ERROR);
  // A change by another process starts the copy again. Steps grow until one fits between changes.
  int code = SQLITE_OK;
  for (int pages = 1024, left = INT32_MAX; code == SQLITE_OK;) {
    code = sqlite3_backup_step(copy, pages);
    if (sqlite3_backup_remaining(copy) >= left) pages *= 2;
    left = sqlite3_backup_remaining(copy);
  }
  sqlite3_backup_finish(copy);
  if (code == SQLITE_BUSY) fail(code);
  if (code != SQLITE_DONE) target.fail(code);
}

bool Database::wait() {
  using Clock = std::chrono::steady_clock;
  if (wait_budget <= Store::Duration::zero()) return false;
  const auto start = Clock::now();
  std::this_thread::sleep_for(std::min(wait_budget, lock_retry_interval));
  wait_budget -= std::min(wait_budget, std::chrono::ceil<Store::Duration>(Clock::now() - start));
  return true;
}

bool Database::file_has_moved() const {
  int moved = 0;
  sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void Database::fail(int sqlite_code) const {
  if ((sqlite_code & 0xFF) == SQLITE_BUSY)
    throw StoreLocked("the store {} is locked by another process", path_);
  fail(cause_of(sqlite_code, connection_->getHandle()));
}

void Database::fail(std::string_view cause) const {
  throw StoreError("the store {} {}", path_, cause);
}

}  // namespace bsx::store
