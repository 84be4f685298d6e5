// How a Record lies in the tables, private to this folder. Each call runs in its caller's
// transaction. A revision shares the frames of the states that it leaves alone, so history costs
// only what was redrawn.
#pragma once

#include <map>

#include "bsx/store/database.h"
#include "bsx/store/schema.h"

namespace bsx::store {

struct Revision {
  std::int64_t number = 0;  // 0: the name has no history
  Record record;
  std::map<std::string, std::int64_t, std::less<>> drawn;  // by state, the change with its frames
};

struct Reason {
  std::string_view action, detail, author;
};

// Throws Error unless the store can hold such a name.
void check_stored_name(std::string_view name);
std::int64_t bytes_of(const Picture& picture);

// The newest that is published. Both need no transaction: their first query stays open, and holds
// the lock, until the last is done.
Revision load_newest(Database& database, std::string_view name);
// Throws Error where there is none.
Revision load_revision(Database& database, std::string_view name, std::int64_t number);

// Writes the revision after `old`, and returns what it adds to the totals. With a batch, it is
// staged: nobody sees it until that batch is published.
StoreTotals write_revision(Database& database, std::string_view name, const Revision& old,
                           const Record& record, const Reason& reason, std::int64_t batch);
// Publishes what `change` makes of the name's record, unless that is the same.
bool revise(Database& database, std::string_view name, const Reason& reason,
            const std::function<void(Record&)>& change);
// What an object last set on itself, as any text that tells one setting from another.
bool is_own_text(Database& database, std::string_view name, std::string_view state,
                 std::string_view text);
void remember_own_text(Database& database, std::string_view name, std::string_view state,
                       std::string_view text);
// A line for the log that is no revision.
void write_log_line(Database& database, std::string_view name, const Reason& reason);
void erase_change(Database& database, std::int64_t id);

// Whether the tables may hold rows that are not published.
bool has_staged(Database& database);
// Takes back the name's staged revision, if it has one, and leaves word for its importer.
void displace_staged(Database& database, std::string_view name);
void add_to_totals(Database& database, StoreTotals more);
// Without a name: everything.
void announce(Database& database, std::optional<std::string_view> name);

}  // namespace bsx::store

namespace bsx {

struct Store::Parts {
  Parts(const std::string& path, Open how, Duration wait_budget);

  // Every change goes through here, which keeps this process's own news out of its polls.
  template <typename Work>
  bool change(Work&& work) {
    std::int64_t seen = news_seen;
    const bool changed = database.writing([&] {
      store::check_format(database);
      const bool up_to_date = latest_news() == seen;
      const bool result = work();
      if (up_to_date) seen = latest_news();
      return result;
    });
    news_seen = seen;
    return changed;
  }
  std::int64_t latest_news() { return database.number("SELECT max(number) FROM news"); }
  // SQLite raises it when a backup is restored over the file.
  std::int64_t generation() { return database.number("PRAGMA schema_version"); }
  StoreNews take_news();

  store::Database database;
  std::int64_t news_seen = 0, generation_seen = 0;
};

}  // namespace bsx
