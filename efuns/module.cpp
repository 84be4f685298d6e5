#include "efuns/module.h"

#include "efuns/table/efuns.h"

namespace bsx::efuns {

Module::Module(Host& host) : game_(std::make_unique<Game>(host)) {}

Module::~Module() = default;

Value Module::call(std::size_t efun, Object* caller, std::span<const Raw* const> arguments) {
  return run_efun(*game_, efun, caller, arguments);
}

std::string_view Module::on_input(Link* link, std::string_view bytes) {
  const ConnectionPtr* found = game_->director.find(link);
  if (found == nullptr || !(*found)->is_requested()) return bytes;
  const ConnectionPtr connection = *found;
  input_.clear();
  if (connection->read(bytes, input_)) game_->director.hurry(connection);
  return input_;
}

std::string_view Module::on_text(Link* link, std::string_view text) {
  const ConnectionPtr* connection = game_->director.find(link);
  const ClientKind* kind = connection != nullptr ? (*connection)->kind() : nullptr;
  return kind != nullptr ? guarded(text, kind->escape, text_) : text;
}

bool Module::is_guarded(Link* link) const {
  const ConnectionPtr* connection = game_->director.find(link);
  return connection != nullptr && (*connection)->kind() != nullptr;
}

void Module::on_close(Link* link) { game_->director.close(link); }

void Module::on_wake() { game_->wake(); }

}  // namespace bsx::efuns
