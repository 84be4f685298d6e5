// One client's screen as the server knows it, and the commands that take it to the next view. Only
// the difference is sent, so views that come and go between two calls cost nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/protocol/client.h"
#include "bsx/stage/client_cache.h"
#include "bsx/stage/layout.h"
#include "bsx/stage/recent.h"
#include "bsx/stage/view.h"

namespace bsx {

class Screen {
 public:
  Screen(Stage& stage, const ClientKind& kind) : kind_(&kind), stage_(&stage), cache_(kind) {}

  // The client announced itself again: the next frame is whole.
  void start_over() { is_in_doubt_ = true; }
  // The same, and nothing is known of its cache.
  void start_over_as(const ClientKind& kind);

  // Appends one frame to `out`, or nothing where the client has that view already. Says whether
  // it did no more than move objects.
  bool show(const View& view, std::string& out);

  // Whether the ident is in view or recently was.
  bool is_familiar(std::string_view ident) const { return find(ident) != nullptr; }
  // Notes a request, once, and says whether it will be answered.
  bool request(Role role, std::string_view ident);
  bool has_requests() const { return !requested_.empty(); }
  // Appends answers until `out` has `enough` bytes. Follow it with show(), to mend what the lack of
  // a definition has done to the picture.
  void answer(std::string& out, std::size_t enough);

 private:
  friend class Chorus;
  using Shown = Layout::Object;
  enum class Which : std::uint8_t { drawn, all };

  bool paint(const DefinitionPtr& scene, const View& view, std::string& out);
  bool is_showing(const Definition& scene, const View& view) const;
  bool has_arrivals(const View& view) const;
  void change_scene(const DefinitionPtr& scene, std::string& out);
  bool change_objects(const View& view, std::string& out);
  std::size_t take_down_unwanted(std::string& out);
  void add(const View::Object& object);
  void define_all_lacking(std::string& out);
  bool define_if_lacking(const Definition& definition, std::string& out);
  void define(const Definition& definition, std::string& out);
  void empty_cache(std::string& out);
  const Serials& serials(Which which);
  const DefinitionPtr* find(std::string_view ident) const;

  const ClientKind* kind_;
  std::shared_ptr<Layout> layout_ = std::make_shared<Layout>();
  std::vector<DefinitionPtr> requested_;
  bool has_removed_ = false;     // since the last @SCE
  bool is_left_to_ask_ = false;  // for some definition, since the last @SCE
  bool is_in_doubt_ = false;     // the client may show something else than the layout
  Stage* stage_;
  ClientCache cache_;
  Recent recent_;
  Serials serials_;
};

}  // namespace bsx
