// What a client does on each command, once it has read it. ClientModel does the reading.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/client_cache.h"
#include "tests/support/painting.h"

namespace bsx::test {

// The graphic that each ident was first given. Clients of one game can share one.
using Meanings = std::map<std::string, SharedDefinition, std::less<>>;

struct ClientCounts {
  std::size_t bytes = 0;     // all that was fed, text too
  std::size_t commands = 0;  // but for @RQV and @ESC
  std::size_t definitions = 0;
  std::size_t repeats = 0;  // definitions of what the cache still held
  std::size_t frames = 0;   // each @RFS
  std::size_t requests = 0;
  std::size_t lost_removals = 0;
};

struct ClientRecord {
  std::string text;
  std::vector<std::string> faults;
  std::vector<std::string> requests;          // as sent, without line ends
  std::set<std::string, std::less<>> idents;  // every one that a command has named
  ClientCounts counts;
  bool ended = false;  // by @TMS or a fatal fault; nothing more is read
};

class ClientDisplay {
 public:
  ClientDisplay(ClientKind kind, std::shared_ptr<Meanings> meanings);

  const ClientRecord& record() const { return record_; }
  // The text that it has shown, line ends as they came.
  const std::string& text() const { return record_.text; }
  // Where the real client would break or print an error, or an ident changed its meaning.
  const std::vector<std::string>& faults() const { return record_.faults; }
  const std::vector<std::string>& requests() const { return record_.requests; }
  const ClientCounts& counts() const { return record_.counts; }
  bool ended() const { return record_.ended; }
  // Forgets the text, requests and idents so far, and zeroes the counts. Faults stay.
  void clear_record();

  // As of the last repaint.
  Painting painting() const;
  // As of the last command.
  const std::string& scene_ident() const { return scene_; }
  std::vector<std::string> object_idents() const;

  std::vector<std::string> cached() const { return cache_.idents(); }
  // Drops an ident from the cache behind the server's back. False if it is shown or not held.
  bool forget(std::string_view ident);

 protected:
  void define(Use use, std::string_view ident, std::string_view graphic);
  void show_scene(std::string_view ident);
  void show_object(std::string_view ident, int x, int y);
  void remove_object(std::string_view ident);
  void refresh();
  void fault(std::string_view what, bool fatal = false);

  ClientKind kind_;
  const ClientTraits* traits_;
  ClientRecord record_;
  std::string replies_;

 private:
  struct Shown {
    std::string ident;
    int x, y;
  };
  struct Drawn {
    SharedDefinition definition;
    int x, y;
    bool operator==(const Drawn&) const = default;
  };
  struct Canvas {
    SharedDefinition scene;
    std::vector<Drawn> objects;
    bool shows_through = false, incomplete = false;
  };

  SharedDefinition meaning_of(std::string_view ident, std::string_view graphic);
  bool is_shown(std::string_view ident) const;
  void ask(Use use, std::string_view ident);
  SharedDefinition draw(Use use, std::string_view ident);
  bool hides_earlier(const Canvas& next) const;

  std::shared_ptr<Meanings> meanings_;
  ClientCache cache_;
  std::string scene_;
  std::vector<Shown> objects_;
  std::map<std::string, std::vector<Shown>, std::less<>> left_in_scenes_;
  std::set<std::string, std::less<>> unanswered_;
  // After forget(), no server can know what the cache holds or which removals get lost until a
  // request reaches it. Such ghosts do not count against the 32 objects.
  bool has_forgotten_ = false;
  std::size_t ghosts_ = 0;
  bool repaint_due_ = false;
  Canvas canvas_;
};

}  // namespace bsx::test
