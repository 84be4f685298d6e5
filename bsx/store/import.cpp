// Imports. One long transaction would lock the game out, so a large import stages its revisions in
// short ones, under the next batch number, and publishes them all by counting that number in.
//
// Whoever changes a name meanwhile takes its staged revision back, and the importer stages it again
// on top of that change. One process stages at a time, under a lock that the kernel drops when it
// dies, so whatever the holder of that lock finds staged was left by a dead importer.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <thread>

#include "bsx/store/tables.h"

namespace bsx {
namespace store {
namespace {

constexpr std::size_t import_batch_files = 1000;
constexpr std::int64_t import_batch_bytes = 1 << 20;
// Long enough for a waiting writer to try the lock again.
constexpr std::chrono::milliseconds pause_between_batches{2};

// On the store's folder: closing a second descriptor of the store itself would drop SQLite's locks.
class StagingLock {
 public:
  explicit StagingLock(const Database& database) {
    std::error_code fault;  // leaves an empty path, which open() reports
    const auto folder = std::filesystem::canonical(database.path(), fault).parent_path();
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0)
      database.fail(fmt::format("is in a folder that cannot be read: {}", std::strerror(errno)));
  }
  StagingLock(const StagingLock&) = delete;
  StagingLock& operator=(const StagingLock&) = delete;
  ~StagingLock() { close(descriptor_); }

  bool try_lock() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

 private:
  int descriptor_;
};

void discard_staged_batch(Database& database) {
  std::vector<std::string> names;
  std::optional<std::int64_t> last;
  for (Rows rows =
           database.query("SELECT id, name FROM changes WHERE id > (SELECT staged_after FROM store)"
                          " AND batch > (SELECT imports FROM store) ORDER BY id LIMIT ?",
                          std::int64_t{import_batch_files / 2});
       rows.next();) {
    last = rows.number(0);
    names.push_back(rows.string(1));
  }
  for (const std::string& name : names) displace_staged(database, name);
  database.run("DELETE FROM displaced");
  database.run("UPDATE store SET staged_after = ?", last);
}

// The caller holds the StagingLock.
void discard_staged(Database& database) {
  while (has_staged(database)) {
    database.writing([&] {
      check_format(database);
      discard_staged_batch(database);
    });
    std::this_thread::sleep_for(pause_between_batches);
  }
}

// For where it is only tidying up: on a full disk, it must not stand in the way or hide the cause.
void try_to_discard_staged(Database& database) {
  try {
    discard_staged(database);
  } catch (const StoreError&) {
    // The next import tries again.
  }
}

bool is_one_drawing(const Picture& picture) {
  return picture.states.size() == 1 && picture.states.begin()->first == default_state &&
         picture.states.begin()->second.solids.empty() && !picture.bounds;
}

void apply_import(Record& record, const Import& file) {
  if (file.exact) record = {};
  const Picture& picture = file.record.picture;
  if (!file.record.assignments.empty()) record.assignments = file.record.assignments;
  if (picture.states.empty()) return;
  if (file.state.empty() && !is_one_drawing(picture)) {
    record.picture = picture;
    return;
  }
  const State& drawn = picture.shown(file.state).second;
  State& state =
      record.picture.states[file.state.empty() ? std::string(default_state) : file.state];
  state.frames = drawn.frames;
  if (picture.bounds || !drawn.solids.empty()) state.solids = drawn.solids;
  if (!record.picture.bounds) record.picture.bounds = picture.bounds;
}

bool import_one(Database& database, const Import& file, std::string_view action,
                std::string_view author) {
  return revise(database, file.name, {action, file.state, author},
                [&](Record& record) { apply_import(record, file); });
}

// Runs `work`, and puts the name before what is wrong with a file.
template <typename Work>
auto naming(const Import& file, const Work& work) {
  try {
    return work();
  } catch (const StoreError&) {
    throw;
  } catch (const Error& error) {
    throw Error("{}: {}", file.name, error.what());
  }
}

class Staging {
 public:
  // Sorted by name, which also keeps each batch to few pages of the indexes.
  Staging(Database& database, std::vector<const Import*> files, std::string_view author)
      : database_(database), files_(std::move(files)), added_(files_.size()), author_(author) {
    for (std::size_t index = files_.size(); index-- > 0;) waiting_.push_back(index);
  }

  std::size_t done() const { return files_.size() - waiting_.size(); }
  std::size_t changed() const {
    return std::ranges::count_if(added_, [](const auto& each) { return each.has_value(); });
  }

  // Stages some files, and publishes if they were the last.
  bool run_batch() {
    if (batch_ != 0 && !has_staged(database_)) database_.fail("was restored during the import");
    batch_ = database_.number("SELECT imports + 1 FROM store");
    database_.run(
        "UPDATE store SET staged_after = (SELECT coalesce(max(id), 0) FROM changes)"
        " WHERE staged_after IS NULL");
    std::int64_t bytes = 0;
    for (std::size_t count = 0;
         !waiting_.empty() && count < import_batch_files && bytes < import_batch_bytes; ++count) {
      bytes += bytes_of(files_[waiting_.back()]->record.picture);
      stage(waiting_.back());
      waiting_.pop_back();
    }
    stage_displaced();
    if (waiting_.empty()) publish();
    return waiting_.empty();
  }

 private:
  void stage(std::size_t index) {
    const Import& file = *files_[index];
    const Revision old = load_newest(database_, file.name);
    Record record = old.record;
    apply_import(record, file);
    added_[index].reset();
    if (record == old.record) return;
    added_[index] = naming(file, [&] {
      check_stored_name(file.name);
      return write_revision(database_, file.name, old, record, {"import", file.state, author_},
                            batch_);
    });
  }

  void stage_displaced() {
    bool any = false;
    for (Rows rows = database_.query("SELECT name FROM displaced"); rows.next(); any = true) {
      const auto found = std::ranges::lower_bound(files_, rows.text(0), {}, [](const Import* file) {
        return std::string_view(file->name);
      });
      if (found != files_.end() && (*found)->name == rows.text(0)) stage(found - files_.begin());
    }
    if (any) database_.run("DELETE FROM displaced");
  }

  void publish() {
    StoreTotals sum;
    for (const auto& added : added_) {
      if (added) sum = {sum.pictures + added->pictures, sum.bytes + added->bytes};
    }
    add_to_totals(database_, sum);
    database_.run("UPDATE store SET imports = ?, staged_after = NULL", batch_);
    if (changed() > max_news) return announce(database_, std::nullopt);
    for (std::size_t index = 0; index < files_.size(); ++index)
      if (added_[index]) announce(database_, files_[index]->name);
  }

  Database& database_;
  std::vector<const Import*> files_;
  std::vector<std::optional<StoreTotals>> added_;  // by file; nothing where it changes nothing
  std::vector<std::size_t> waiting_;
  std::string_view author_;
  std::int64_t batch_ = 0;
};

std::vector<const Import*> sorted_by_name(std::span<const Import> files) {
  std::vector<const Import*> sorted;
  for (const Import& file : files) sorted.push_back(&file);
  std::ranges::sort(sorted, {}, &Import::name);
  const auto twice = std::ranges::adjacent_find(sorted, {}, &Import::name);
  if (twice != sorted.end()) throw Error("{} comes twice in one import", (*twice)->name);
  return sorted;
}

bool fits_one_batch(std::span<const Import> files) {
  if (files.size() > import_batch_files) return false;
  std::int64_t bytes = 0;
  for (const Import& file : files) bytes += bytes_of(file.record.picture);
  return bytes <= import_batch_bytes;
}

}  // namespace
}  // namespace store

bool Store::import(const Import& file, std::string_view author) {
  return parts_->change(
      [&] { return store::import_one(parts_->database, file, "import", author); });
}

// No state has the empty name, so the whole file is remembered under it.
bool Store::import_own(const Import& file, std::string_view author) {
  store::Database& database = parts_->database;
  const std::string text = format_picture_file(file.record);
  if (store::is_own_text(database, file.name, "", text)) return false;
  return parts_->change([&] {
    store::remember_own_text(database, file.name, "", text);
    return store::import_one(database, file, "import", author);
  });
}

std::size_t Store::import_all(std::span<const Import> files, std::string_view author,
                              const std::function<void(std::size_t)>& progress) {
  store::Database& database = parts_->database;
  std::vector<const Import*> sorted = store::sorted_by_name(files);
  if (store::fits_one_batch(files)) {
    if (store::has_staged(database)) {
      if (const store::StagingLock lock(database); lock.try_lock())
        store::try_to_discard_staged(database);
    }
    std::size_t changed = 0;
    parts_->change([&] {
      for (const Import* file : sorted)
        changed += store::naming(
            *file, [&] { return store::import_one(database, *file, "import", author); });
      return changed > 0;
    });
    return changed;
  }
  const store::StagingLock lock(database);
  while (!lock.try_lock())
    if (!database.wait()) throw StoreLocked("the store {} is locked by another import", path());
  store::discard_staged(database);
  store::Staging staging(database, std::move(sorted), author);
  const auto run_batch = [&] {
    try {
      return parts_->change([&] { return staging.run_batch(); });
    } catch (const Error&) {
      store::try_to_discard_staged(database);
      throw;
    }
  };
  while (!run_batch()) {
    if (progress) progress(staging.done());
    std::this_thread::sleep_for(store::pause_between_batches);
  }
  return staging.changed();
}

Store::Upload Store::upload(const Import& file, std::string_view fingerprint,
                            std::chrono::system_clock::time_point saved, std::string_view author) {
  store::Database& database = parts_->database;
  bool outdated = false;
  const bool changed = parts_->change([&] {
    database.run("REPLACE INTO uploads VALUES (?, ?)", file.name, fingerprint);
    const std::int64_t edited = database.number(
        "SELECT max(time_ms) FROM changes WHERE name = ? AND batch <= (SELECT imports FROM store)"
        " AND action NOT IN ('upload', 'assign', 'unassign')",
        file.name);
    outdated = std::chrono::milliseconds(edited) > saved.time_since_epoch();
    return !outdated && store::import_one(database, file, "upload", author);
  });
  if (outdated) return Upload::outdated;
  return changed ? Upload::changed : Upload::same;
}

std::string Store::upload_fingerprint(std::string_view name) {
  store::Rows rows = parts_->database.query("SELECT fingerprint FROM uploads WHERE name = ?", name);
  return rows.next() ? rows.string(0) : "";
}

}  // namespace bsx
