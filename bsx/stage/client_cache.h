// What a client's cache holds, followed from what it was sent. Knowing this is what spares both the
// round trip of a request and a repeated definition. In doubt, it says no.
#pragma once

#include <cstdint>
#include <vector>

#include "bsx/protocol/client.h"
#include "bsx/stage/art.h"

namespace bsx {

class ClientCache {
 public:
  explicit ClientCache(const ClientKind& kind) : kind_(&kind) {}

  bool has(const Definition& definition) const;
  // Whether defining it again could leave too little room for the view. It is then left to the
  // client to ask.
  bool would_clog(const Definition& definition, const Serials& view) const;
  // `shown` is what is on the client's screen, the scene first.
  void define(const Definition& definition, const Serials& shown);
  // Whether draw() matters.
  bool minds_drawing() const { return kind_->least_drawn_out != 0; }
  void draw(const Serials& shown);
  // The client says that it lacks this.
  void drop(const Definition& definition);

 private:
  // A cache that puts out the least recently drawn, four at a time.
  struct Shelf {
    Serials serials;
    std::vector<std::uint64_t> used;
    bool has_overflowed = false;

    bool use(Serial serial, std::uint64_t moment);  // false if it is not there
    void add(Serial serial, std::uint64_t moment, std::size_t capacity);
    void erase(std::size_t index);
  };

  const ClientKind* kind_;
  Serials oldest_first_;
  Shelf scenes_, objects_;
  std::uint64_t moment_ = 0;
};

}  // namespace bsx
