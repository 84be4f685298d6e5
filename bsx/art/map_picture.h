// A map object to a picture. Its entities are put together for every frame of every state and then
// traced, all on one sheet with one foot and one scale, so that nothing jumps.
#pragma once

#include <string>

#include "bsx/art/read_picture.h"
#include "bsx/model/map_object.h"

namespace bsx {

// `path` is the model's file, from whose place the data root is found. Neither the notes nor an
// Error name that file: the caller adds it.
Reading draw_map_object(const MapObject& object, const std::string& path,
                        const ReadOptions& options);

}  // namespace bsx
