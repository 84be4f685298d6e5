// The store's reads. An open SELECT keeps every writer from committing, so long ones go in pages.
#include <sqlite3.h>

#include <algorithm>
#include <limits>

#include "bsx/store/tables.h"

namespace bsx {
namespace {

constexpr std::int64_t rows_under_one_lock = 4096;
constexpr std::int64_t no_bound = std::numeric_limits<std::int64_t>::max();

// A glob, and the range of names that its literal start confines it to.
class NameGlob {
 public:
  explicit NameGlob(std::string_view glob) : pattern(glob.empty() ? "*" : glob) {
    if (glob.size() > max_glob_bytes)
      throw Error("the glob has {} bytes, but the limit is {}", glob.size(), max_glob_bytes);
    if (pattern.find_first_of("/*?[") != 0) pattern.insert(0, "/");
    low = pattern.substr(0, pattern.find_first_of("*?["));
    whole_range_ = pattern == low + "*";
    if (low.empty()) low = "/";
    high = low.substr(0, low.find_last_not_of('\xFF') + 1);
    ++high.back();
  }

  // Of a name within the range, which a NUL follows.
  bool matches(std::string_view name) const {
    return whole_range_ || sqlite3_strglob(pattern.c_str(), name.data()) == 0;
  }
  bool matches_all() const { return whole_range_ && low == "/"; }

  std::string pattern;
  std::string low, high;  // low <= name < high

 private:
  bool whole_range_;
};

// Calls `visit(name, bytes)`, under no lock, until it returns false.
template <typename Visit>
void scan_names(store::Database& database, const NameGlob& glob, std::string_view after,
                std::int64_t page_rows, const Visit& visit) {
  // No name holds a NUL, so this is the least text that sorts after `after`.
  std::string from = std::max(glob.low, std::string(after) + '\0');
  std::string names;
  std::vector<std::pair<std::size_t, std::int64_t>> page;  // of each name, its size and its bytes
  do {
    names.clear();
    page.clear();
    database.reading([&] {
      // The table is quicker than the view, and says the same while nothing is staged.
      const char* const sql =
          store::has_staged(database)
              ? "SELECT name, bytes FROM heads WHERE name >= ? AND name < ? AND revision > 0 ORDER "
                "BY name"
              : "SELECT name, bytes FROM names WHERE name >= ? AND name < ? ORDER BY name";
      for (store::Rows rows = database.query(sql, from, glob.high);
           std::ssize(page) < page_rows && rows.next();) {
        const std::string_view name = rows.text(0);
        names.append(name).push_back('\0');
        page.emplace_back(name.size(), rows.number(1));
      }
    });
    std::string_view rest = names, name;
    for (const auto& [size, bytes] : page) {
      name = rest.substr(0, size);
      rest.remove_prefix(size + 1);
      if (glob.matches(name) && !visit(name, bytes)) return;
    }
    from = std::string(name) + '\0';
  } while (std::ssize(page) == page_rows);
}

// Of rows that have every column of the view `log`.
void append_changes(store::Rows rows, std::vector<Change>& changes) {
  while (rows.next())
    changes.push_back({rows.number(0), rows.string(1), rows.number(2), rows.string(3),
                       rows.string(4), rows.string(5), rows.number(6)});
}

}  // namespace

Record Store::read(std::string_view name) {
  return store::load_newest(parts_->database, name).record;
}

Record Store::read(std::string_view name, std::int64_t revision) {
  return store::load_revision(parts_->database, name, revision).record;
}

std::optional<PictureInfo> Store::info(std::string_view name) {
  store::Database& database = parts_->database;
  return database.reading([&]() -> std::optional<PictureInfo> {
    const store::Revision newest = store::load_newest(database, name);
    const Picture& picture = newest.record.picture;
    if (picture.states.empty()) return std::nullopt;
    std::vector<Change> changes;
    append_changes(
        database.query("SELECT * FROM log WHERE name = ? AND revision = ?", name, newest.number),
        changes);
    PictureInfo info{changes.at(0)};
    for (const auto& [state_name, state] : picture.states) info.states.push_back(state_name);
    info.polygons = picture.shown().second.frames[0].graphic.polygon_count();
    info.bytes = store::bytes_of(picture);
    return info;
  });
}

std::vector<std::string> Store::list(std::string_view glob, std::string_view after,
                                     std::size_t limit) {
  std::vector<std::string> names;
  if (limit == 0) return names;
  scan_names(parts_->database, NameGlob(glob), after, store_page_rows,
             [&](std::string_view name, std::int64_t bytes) {
               if (bytes > 0) names.emplace_back(name);
               return names.size() < limit;
             });
  return names;
}

void Store::each_name(std::string_view glob, const NameVisitor& visit) {
  scan_names(parts_->database, NameGlob(glob), "", rows_under_one_lock,
             [&](std::string_view name, std::int64_t bytes) {
               visit(name, bytes);
               return true;
             });
}

StoreTotals Store::stats(std::string_view glob) {
  StoreTotals totals;
  if (NameGlob(glob).matches_all()) {
    store::Rows rows = parts_->database.query("SELECT pictures, bytes FROM store");
    if (rows.next()) totals = {rows.number(0), rows.number(1)};
    return totals;
  }
  each_name(glob, [&](std::string_view, std::int64_t bytes) {
    totals.pictures += bytes > 0;
    totals.bytes += bytes;
  });
  return totals;
}

std::vector<Change> Store::history(std::string_view name) {
  std::vector<Change> changes;
  for (std::int64_t pages = 0; std::ssize(changes) == pages * rows_under_one_lock; ++pages)
    append_changes(parts_->database.query("SELECT * FROM log WHERE name = ? AND revision < ?"
                                          " ORDER BY revision DESC LIMIT ?",
                                          name, pages == 0 ? no_bound : changes.back().revision,
                                          rows_under_one_lock),
                   changes);
  return changes;
}

// A few names are found by their index. For many it is quicker to walk the log from its end.
std::vector<Change> Store::log(const LogFilter& filter) {
  store::Database& database = parts_->database;
  const NameGlob glob(filter.glob);
  std::vector<Change> changes;
  const auto collect = [&](const char* sql, const auto& low, const auto& high) {
    const auto wanted = std::min<std::size_t>(filter.limit - changes.size(), rows_under_one_lock);
    append_changes(
        database.query(sql, low, high, filter.before > 0 ? filter.before : no_bound, filter.since,
                       filter.author, glob.pattern, static_cast<std::int64_t>(wanted)),
        changes);
  };
#define BSX_LOG_FILTER                                                          \
  " AND +id < ?3 AND time >= ?4 AND (?5 = '' OR author = ?5) AND +name GLOB ?6" \
  " ORDER BY id DESC LIMIT ?7"
  const char* const count =
      "SELECT count(*) FROM (SELECT 1 FROM changes WHERE name >= ? AND name < ? LIMIT ?)";
  if (database.number(count, glob.low, glob.high, rows_under_one_lock) < rows_under_one_lock) {
    collect("SELECT * FROM log WHERE name >= ?1 AND name < ?2" BSX_LOG_FILTER, glob.low, glob.high);
    return changes;
  }
  std::int64_t top = database.number("SELECT max(id) FROM changes");
  if (filter.before > 0) top = std::min(top, filter.before - 1);
  for (; top > 0 && changes.size() < filter.limit; top -= rows_under_one_lock)
    collect("SELECT * FROM log WHERE id > ?1 AND id <= ?2" BSX_LOG_FILTER,
            top - rows_under_one_lock, top);
#undef BSX_LOG_FILTER
  return changes;
}

}  // namespace bsx
