// The store as the running game uses it: opened when first needed, behind a cache of bounded size.
// Drawing never waits and never fails. It makes do with what is cached, and is told to look again
// once the store can be read.
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "bsx/stage/art.h"
#include "bsx/store/store.h"
#include "efuns/game/settings.h"
#include "efuns/game/turn.h"

namespace bsx::efuns {

struct Holding {
  ArtPtr art;                                      // null if there is no picture
  std::shared_ptr<const Assignments> assignments;  // null if there are none
  bool is_unknown = false;                         // the store could not be read
};

enum class Patience : std::uint8_t {
  none,  // for drawing
  efun,  // waits within the turn's allowance, and throws StoreError
};

class Shelf {
 public:
  struct Counts {
    std::int64_t hits = 0, misses = 0;
    std::size_t bytes = 0;
  };

  Shelf(Turn& turn, const Settings& settings) : turn_(turn), settings_(settings) {}

  Holding find(std::string_view name, Patience patience);
  // For an efun. Throws StoreError.
  Store& store();

  void note_change(std::string_view name);
  void note_change_to_all();
  // Notices what other processes changed, and has what could not be read tried again.
  void poll();
  Stamp changed() const { return changed_; }

  void end_turn();
  const Counts& counts() const { return counts_; }

 private:
  struct Entry {
    std::string name;
    Holding holding;
    std::size_t bytes = 0;
    bool is_stale = false;
  };
  using Entries = std::list<Entry>;  // the most recently used first

  Store& opened(Store::Duration wait);
  std::optional<Record> read_without_waiting(std::string_view name);
  const Holding& keep(std::string_view name, Record record);
  void report(const Error& error);

  Turn& turn_;
  const Settings& settings_;
  std::optional<Store> store_;
  Entries entries_;
  std::unordered_map<std::string_view, Entries::iterator> by_name_;
  Counts counts_;
  Stamp changed_ = 0;
  bool has_waited_ = false;      // in this turn
  bool has_failed_ = false;      // a read for drawing, since the last poll
  bool is_unreachable_ = false;  // and so would any other
  std::string last_report_;
};

}  // namespace bsx::efuns
