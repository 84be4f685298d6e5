// The store: one SQLite file that the game and `bsx` both write. Every change to a name is a new
// revision, and is on disk when its call returns. No lock is held between calls, and a call waits
// for another process only as long as the wait budget allows, so the game's loop keeps its pace.
//
// Names are as name_of() gives them. Any call may throw Error; a fault of the file is a StoreError
// that names the file and the cause. A call that throws has changed nothing, unless only the last
// sync of its commit failed: then the change is there, and whole.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/error.h"
#include "bsx/format/picture_file.h"
#include "bsx/store/limits.h"

namespace bsx {

class StoreError : public Error {
 public:
  using Error::Error;
};

// Another process held the file for all of the wait budget. A later call may succeed.
class StoreLocked : public StoreError {
 public:
  using StoreError::StoreError;
};

// A line of a name's history or of the log.
struct Change {
  std::int64_t id = 0;  // rises through the store
  std::string name;
  std::int64_t revision = 0;  // 0 for "move" and "purge", which are in the log alone
  std::string action;  // set, delete, assign, unassign, revert, import, upload, move or purge
  std::string detail;  // the state, the id, the revision reverted to or the old name; or empty
  std::string author;
  std::int64_t time = 0;  // seconds since 1970
};

struct PictureInfo {
  Change change;  // the newest revision
  std::vector<std::string> states;
  std::size_t polygons = 0;  // of the graphic that shows by default
  std::size_t bytes = 0;     // of hex, in all states and frames
};

struct LogFilter {
  std::string glob;         // empty for every name
  std::string author;       // empty for everyone
  std::int64_t since = 0;   // seconds since 1970
  std::int64_t before = 0;  // to go on, the id of the last change of the page before
  std::size_t limit = store_page_rows;
};

struct StoreTotals {
  std::int64_t pictures = 0, bytes = 0;
  bool operator==(const StoreTotals&) const = default;
};

struct Rename {
  std::string from, to;
  bool operator==(const Rename&) const = default;
};

struct RoomAssignment {
  std::string room;
  Assignment assignment;
};

struct StoreNews {
  std::vector<std::string> names;
  bool everything = false;  // too many to name: forget all that was read
};

// What a file brings to a name. What it does not hold is kept: a picture that has only the default
// state sets that state, any other replaces the picture, and assignments, if any, replace the old.
struct Import {
  std::string name;
  Record record;
  std::string state;   // if given, only this state is set, to what the file shows in it
  bool exact = false;  // keep nothing: the name holds the record and no more
};

class Store {
 public:
  enum class Open : std::uint8_t { existing, create };
  using Duration = std::chrono::microseconds;

  Store(const std::string& path, Open how, Duration wait_budget = {});
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  const std::string& path() const;

  // How long the calls from now on may wait for locks, in all.
  void set_wait_budget(Duration budget);
  Duration wait_budget() const;

  // Reading. An empty glob matches every name.

  // Empty where the name holds nothing.
  Record read(std::string_view name);
  // Throws Error where there is no such revision.
  Record read(std::string_view name, std::int64_t revision);
  // Nothing where the name has no picture.
  std::optional<PictureInfo> info(std::string_view name);
  // The names that have a picture, sorted.
  std::vector<std::string> list(std::string_view glob = {}, std::string_view after = {},
                                std::size_t limit = store_page_rows);
  // Every name that has a history, sorted, with the bytes of its picture, or 0.
  using NameVisitor = std::function<void(std::string_view name, std::int64_t bytes)>;
  void each_name(std::string_view glob, const NameVisitor& visit);
  // Both newest first.
  std::vector<Change> history(std::string_view name);
  std::vector<Change> log(const LogFilter& filter);
  StoreTotals stats(std::string_view glob = {});

  // The names that other processes have changed since the last poll, or since opening. It never
  // waits: while the file is locked there is no news yet. It follows a file that was replaced.
  StoreNews poll();

  // Changing. Each says whether the name now holds something else, and refuses a clone's name.

  // A redrawn state keeps its solids.
  bool set(std::string_view name, std::string_view state, const std::vector<Frame>& frames,
           std::string_view author);
  // An object's set on itself. If it set these frames the last time too, this only reads, so a
  // builder's edit or deletion stands.
  bool set_own(std::string_view name, std::string_view state, const std::vector<Frame>& frames,
               std::string_view author);
  // One state, or with none given the whole picture. Assignments stay.
  bool remove(std::string_view name, std::optional<std::string_view> state,
              std::string_view author);
  // Replaces what each room gives to that id, in all or in none. An assignment that holds nothing
  // undoes it.
  bool assign(const std::vector<RoomAssignment>& rooms, std::string_view id,
              std::string_view author);
  // The picture and the assignments of that revision become the newest.
  bool revert(std::string_view name, std::int64_t revision, std::string_view author);
  // Forgets the name and its history. The log keeps one line to say so.
  bool purge(std::string_view name, std::string_view author);

  bool import(const Import& file, std::string_view author);
  // An object's import on itself, by the rule of set_own().
  bool import_own(const Import& file, std::string_view author);
  // All or nothing, and however many files there are, the lock is held only briefly. A name may
  // come once. Returns how many names changed. `progress` is told how many files are done, while
  // no lock is held.
  std::size_t import_all(std::span<const Import> files, std::string_view author,
                         const std::function<void(std::size_t)>& progress = {});

  // Renames `from` and all under "from/", with their histories, and makes the assignments that use
  // them follow. Refuses where a new name holds something. `check` is called for every name first,
  // while no lock is held, and throws to refuse. Returns what moved.
  struct Moved {
    std::vector<Rename> names;
    std::size_t count = 0;           // those of them that hold something, beside a history
    std::vector<std::string> rooms;  // whose assignments now use another name
  };
  Moved move(std::string_view from, std::string_view to, std::string_view author,
             const std::function<void(const Rename&)>& check = {});

  // Upkeep.

  // A watched file's import, which yields to any edit of the picture after `saved`. The
  // fingerprint of the file is remembered either way.
  enum class Upload : std::uint8_t { changed, same, outdated };
  Upload upload(const Import& file, std::string_view fingerprint,
                std::chrono::system_clock::time_point saved, std::string_view author);
  // Of the name's last upload, or empty.
  std::string upload_fingerprint(std::string_view name);
  // Writes a whole copy. The only file that it replaces is a store, such as an earlier backup.
  void backup(const std::string& path);
  // What is wrong with the store, if anything.
  std::vector<std::string> check();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace bsx
