// The store's format. A released format never changes: a new one gets a new number, and a way up
// from each older one. docs/store.md explains the tables.
#pragma once

#include "bsx/store/database.h"

namespace bsx::store {

// Makes the tables in an empty file, if allowed to. Refuses any other file that is not a whole
// store of a known format, and does not write to it.
void open_schema(Database& database, Store::Open how);

// In a transaction. False for an empty file, and throws like open_schema() for any other.
bool holds_a_store(Database& database);

// Throws unless the file is a store of this format. Another program may upgrade an open store.
void check_format(Database& database);

}  // namespace bsx::store
