#include "bsx/stage/recent.h"

namespace bsx {

void Recent::add(DefinitionPtr definition) {
  if (holds(newer_serials_, definition->serial)) return;
  if (newer_.size() == recent_definitions) {
    older_.swap(newer_);
    newer_.clear();
    newer_serials_.clear();
  }
  newer_serials_ += definition->serial;
  newer_.push_back(std::move(definition));
}

const DefinitionPtr* Recent::find(std::string_view ident) const {
  for (const auto* generation : {&newer_, &older_})
    for (const DefinitionPtr& definition : *generation)
      if (definition->ident == ident) return &definition;
  return nullptr;
}

}  // namespace bsx
