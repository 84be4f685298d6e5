#include "efuns/game/shelf.h"

#include <utility>

#include "efuns/limits.h"

namespace bsx::efuns {
namespace {

// What the structures around the hex weigh, roughly.
constexpr std::size_t entry_bytes = 160, state_bytes = 640, assignment_bytes = 256;

// The hex is held twice: in the picture, and in the command that defines it.
std::size_t weight_of(std::string_view name, const Holding& holding) {
  std::size_t bytes = entry_bytes + name.size();
  if (holding.assignments) bytes += assignment_bytes * holding.assignments->size();
  if (!holding.art) return bytes;
  for (const auto& [state_name, state] : holding.art->picture().states)
    bytes += state_bytes + state.solids.size() * sizeof(Cube);
  return bytes + 2 * holding.art->bytes();
}

}  // namespace

Holding Shelf::find(std::string_view name, Patience patience) {
  const auto found = by_name_.find(name);
  const bool is_cached = found != by_name_.end();
  if (is_cached && !found->second->is_stale) {
    ++counts_.hits;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->holding;
  }
  ++counts_.misses;
  if (patience == Patience::efun) return keep(name, store().read(name));
  if (std::optional<Record> record = read_without_waiting(name))
    return keep(name, std::move(*record));
  has_failed_ = true;
  return is_cached ? found->second->holding : Holding{.is_unknown = true};
}

Store& Shelf::store() {
  if (std::exchange(has_waited_, true)) return opened({});
  turn_.wake_after();
  if (store_) store_->set_wait_budget(store_wait_per_turn);
  return opened(store_wait_per_turn);
}

Store& Shelf::opened(Store::Duration wait) {
  if (settings_.store.empty()) throw StoreError("the store opens once the master has loaded");
  if (!store_) store_.emplace(settings_.store, Store::Open::create, wait);
  return *store_;
}

std::optional<Record> Shelf::read_without_waiting(std::string_view name) {
  if (is_unreachable_) return std::nullopt;
  const Store::Duration allowance = store_ ? store_->wait_budget() : Store::Duration();
  std::optional<Record> record;
  try {
    opened({}).set_wait_budget({});
    record = store_->read(name);
  } catch (const StoreLocked&) {
    is_unreachable_ = true;
  } catch (const Error& error) {
    is_unreachable_ = !store_;
    report(error);
  }
  if (store_) store_->set_wait_budget(allowance);
  return record;
}

const Holding& Shelf::keep(std::string_view name, Record record) {
  auto found = by_name_.find(name);
  const bool is_replacement = found != by_name_.end();
  if (is_replacement) {
    entries_.splice(entries_.begin(), entries_, found->second);
  } else {
    entries_.push_front({std::string(name)});
    by_name_.emplace(entries_.front().name, entries_.begin());
  }
  Entry& entry = entries_.front();
  Holding& holding = entry.holding;
  if (record.picture.states.empty())
    holding.art = nullptr;
  else if (!holding.art || holding.art->picture() != record.picture)
    holding.art = std::make_shared<const Art>(entry.name, std::move(record.picture),
                                              is_replacement ? turn_.host.now() : Time{});
  holding.assignments = record.assignments.empty()
                            ? nullptr
                            : std::make_shared<const Assignments>(std::move(record.assignments));
  entry.is_stale = false;
  counts_.bytes -= std::exchange(entry.bytes, weight_of(name, holding));
  counts_.bytes += entry.bytes;
  while (counts_.bytes > picture_cache_bytes && entries_.size() > 1) {
    counts_.bytes -= entries_.back().bytes;
    by_name_.erase(entries_.back().name);
    entries_.pop_back();
  }
  return holding;
}

void Shelf::note_change(std::string_view name) {
  if (const auto found = by_name_.find(name); found != by_name_.end())
    found->second->is_stale = true;
  changed_ = turn_.stamp();
  is_unreachable_ = false;
  turn_.wake_after();
}

void Shelf::note_change_to_all() {
  for (Entry& entry : entries_) entry.is_stale = true;
  note_change({});
}

void Shelf::poll() {
  is_unreachable_ = false;
  if (std::exchange(has_failed_, false)) changed_ = turn_.stamp();
  if (!store_) return;
  try {
    const StoreNews news = store_->poll();
    if (news.everything) note_change_to_all();
    for (const std::string& name : news.names) note_change(name);
  } catch (const Error& error) {
    report(error);
  }
}

void Shelf::end_turn() { has_waited_ = false; }

// A fault that lasts would otherwise fill the log five times a second.
void Shelf::report(const Error& error) {
  if (last_report_ == error.what()) return;
  last_report_ = error.what();
  turn_.host.log("bsx: " + last_report_);
}

}  // namespace bsx::efuns
