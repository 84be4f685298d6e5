// What `import` and its watcher share: how a file in a folder becomes an Import.
#pragma once

#include <array>
#include <optional>

#include "bsx/art/read_picture.h"
#include "cli/command.h"
#include "cli/folder.h"

namespace bsx::cli {

inline constexpr std::array source_extensions{".c", ".lpc"};

class Source {
 public:
  // Of `bsx import`, with a folder for its PATH.
  explicit Source(const Arguments& arguments);

  const Folder& folder() const { return folder_; }

  // Both throw Error as "path: cause". Several threads may call them at once.
  std::string name_for(const std::string& path) const;
  Reading read(const std::string& path, std::string_view bytes,
               std::optional<PictureKind> kind = {}) const;
  // What a watched drawing is to be read as, in place of the options' kind.
  PictureKind kind_of_upload(const std::string& path) const;

 private:
  Folder folder_;
  std::string prefix_;
  ReadOptions options_;
  bool watched_;
};

// Whether the path's extension is that of a map object, which other XML files share.
bool may_be_map_object(std::string_view path);

// A builder with no shell cannot say --scene, so an upload may be called square.scene.svg or
// rat.object.png. The stem is its path without that word and without the extension.
struct UploadPath {
  std::string stem;
  PictureKind kind = PictureKind::guess;

  explicit UploadPath(const std::string& path);
};

Import import_of(std::string name, Record record, const Arguments& arguments);

// Runs until SIGINT or SIGTERM.
void watch_folder(const Arguments& arguments);

}  // namespace bsx::cli
