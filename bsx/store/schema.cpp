#include "bsx/store/schema.h"

#include <sys/stat.h>

namespace bsx::store {
namespace {

constexpr std::int64_t application_id = 0x42535853;  // "BSXS"
constexpr std::int64_t store_format = 1;

constexpr const char* schema_sql = R"(
CREATE TABLE store (
  pictures INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  imports INTEGER NOT NULL,  -- rows of a higher batch are not yet published
  staged_after INTEGER       -- while there may be such rows, a change that comes before them
) STRICT;
INSERT INTO store VALUES (0, 0, 0, NULL);

CREATE TABLE names (
  name TEXT PRIMARY KEY,
  revision INTEGER NOT NULL,
  bytes INTEGER NOT NULL,        -- 0: no picture
  batch INTEGER NOT NULL,
  bytes_before INTEGER NOT NULL  -- of the revision before, which counts until the batch does
) STRICT, WITHOUT ROWID;

CREATE TABLE changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  revision INTEGER,  -- NULL: a line of the log alone
  action TEXT NOT NULL,
  detail TEXT NOT NULL,
  author TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  bounds TEXT,
  batch INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX changes_by_name ON changes (name, revision);

CREATE TABLE states (
  change INTEGER NOT NULL REFERENCES changes,
  state TEXT NOT NULL,
  drawn INTEGER NOT NULL REFERENCES changes,  -- the change that holds its frames and solids
  PRIMARY KEY (change, state)
) STRICT, WITHOUT ROWID;

CREATE TABLE frames (
  change INTEGER NOT NULL REFERENCES changes,
  state TEXT NOT NULL,
  number INTEGER NOT NULL,
  ms INTEGER NOT NULL,
  graphic TEXT NOT NULL,
  PRIMARY KEY (change, state, number)
) STRICT;

CREATE TABLE solids (
  change INTEGER NOT NULL REFERENCES changes,
  state TEXT NOT NULL,
  number INTEGER NOT NULL,
  corners TEXT NOT NULL,
  PRIMARY KEY (change, state, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE assignments (
  change INTEGER NOT NULL REFERENCES changes,
  id TEXT NOT NULL,
  use TEXT,
  x INTEGER,
  y INTEGER,
  PRIMARY KEY (change, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX assignments_by_use ON assignments (use);

CREATE TABLE own_frames (  -- what each object last set on itself
  name TEXT NOT NULL,
  state TEXT NOT NULL,
  frames TEXT NOT NULL,
  PRIMARY KEY (name, state)
) STRICT;

CREATE TABLE uploads (  -- the file that the watcher last saw for each name
  name TEXT PRIMARY KEY,
  fingerprint TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE displaced (  -- names that were changed under a running import, which does them again
  name TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE news (  -- the latest changes, for the game to poll
  number INTEGER PRIMARY KEY,
  name TEXT  -- NULL: everything
) STRICT;

CREATE VIEW heads AS
  SELECT name,
    revision - (batch > (SELECT imports FROM store)) AS revision,
    CASE WHEN batch > (SELECT imports FROM store) THEN bytes_before ELSE bytes END AS bytes
  FROM names;

CREATE VIEW log AS
  SELECT id, name, revision, action, detail, author, time_ms / 1000 AS time
  FROM changes WHERE batch <= (SELECT imports FROM store);

CREATE VIEW pictures AS
  SELECT name, revision, author, time_ms / 1000 AS time, bytes
  FROM heads JOIN changes USING (name, revision) WHERE bytes > 0;

CREATE VIEW graphics AS
  SELECT name, s.state, number AS frame, ms, graphic
  FROM heads JOIN changes c USING (name, revision) JOIN states s ON s.change = c.id
  JOIN frames f ON f.change = s.drawn AND f.state = s.state;

CREATE VIEW assigned AS
  SELECT name AS room, a.id, use, x, y
  FROM heads JOIN changes c USING (name, revision) JOIN assignments a ON a.change = c.id;
)";

// Asked under a lock, after SQLite has undone what a crash left.
std::int64_t size_on_disk(Database& database) {
  database.number("PRAGMA schema_version");
  struct stat status {};
  if (stat(database.path().c_str(), &status) != 0) database.fail("has gone");
  return status.st_size;
}

}  // namespace

void check_format(Database& database) {
  if (database.number("PRAGMA application_id") != application_id)
    database.fail("is not a BSX store");
  const std::int64_t format = database.number("PRAGMA user_version");
  if (format > store_format)
    database.fail(fmt::format("is from a newer version of BSX: its format is {}, and this reads {}",
                              format, store_format));
}

bool holds_a_store(Database& database) {
  const std::int64_t size = size_on_disk(database);
  if (size == 0) return false;
  check_format(database);
  // SQLite misses a cut within the last page, and would read zeros.
  if (size % database.number("PRAGMA page_size") != 0)
    database.fail("is damaged or cut short: restore it from a backup");
  return true;
}

void open_schema(Database& database, Store::Open how) {
  const bool exists = database.reading([&] { return holds_a_store(database); });
  if (!exists && how != Store::Open::create) database.fail("is an empty file");
  // WAL can lose commits when two processes write, before SQLite 3.51.3. Spilling the cache would
  // lock readers out for all of a long change, and not only while it is committed.
  database.script(
      "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF");
  if (exists) return;
  database.writing([&] {
    if (holds_a_store(database)) return;
    database.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                application_id, store_format, schema_sql));
  });
}

}  // namespace bsx::store
