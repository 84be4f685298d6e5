// `bsx import DIR --watch`. Each file is imported on its own, so one builder's bad upload holds up
// nobody, and what goes wrong is written beside it, for a builder who has FTP and no shell.
#include <csignal>

#include "cli/arrivals.h"
#include "cli/output.h"
#include "cli/source.h"

namespace bsx::cli {
namespace {

// File times come from a clock that lags by up to one tick of the kernel's.
constexpr std::chrono::milliseconds file_clock_lag{4};
// It tells the watcher's own notes from a builder's files, which it leaves alone.
constexpr std::string_view note_mark = "bsx: ";

volatile std::sig_atomic_t asked_to_stop = 0;

// A scene's starts with that of the same file as a figure. So a file is traced again when its
// room's source comes, and not when that goes.
std::string fingerprint_of(std::string_view bytes, PictureKind kind) {
  return fmt::format("{}-{:x};{}", bytes.size(), std::hash<std::string_view>{}(bytes),
                     kind == PictureKind::scene ? "scene" : "");
}

class Watcher {
 public:
  explicit Watcher(const Arguments& arguments)
      : arguments_(arguments),
        source_(arguments),
        store_(open_store(arguments, Store::Open::create)),
        arrivals_(source_.folder()) {}

  void run() {
    say(fmt::format("Watching {} for {}", source_.folder().full_path(""), store_.path()));
    while (!asked_to_stop) {
      flush_output();
      if (const std::optional<Arrival> arrival = arrivals_.next()) handle(*arrival);
    }
  }

 private:
  void handle(const Arrival& arrival) {
    try {
      store_.set_wait_budget(patience);
      store_.poll();  // follows a store that was restored
      import(arrival);
    } catch (const StoreError& error) {
      warn(error.what());
      arrivals_.retry_later(arrival);
    } catch (const std::exception& error) {
      warn(error.what());
      // Builders know the file by its place in the folder, and need not learn where that is.
      std::string cause = error.what();
      if (const std::string path = source_.folder().full_path(arrival.path);
          cause.starts_with(path))
        cause.erase(0, path.size() + 2);
      leave_note(arrival.path, cause);
    }
  }

  void import(const Arrival& arrival) {
    const std::string& path = arrival.path;
    const std::string name = source_.name_for(path);
    const auto contents = source_.folder().read(path);
    if (!contents) return;
    const PictureKind kind = source_.kind_of_upload(path);
    const std::string fingerprint = fingerprint_of(contents->bytes, kind);
    if (!arrival.seen_coming && store_.upload_fingerprint(name).starts_with(fingerprint)) return;
    Reading reading = source_.read(path, contents->bytes, kind);
    for (const std::string& note : reading.notes) warn(note);
    const Store::Upload outcome =
        store_.upload(import_of(name, std::move(reading.record), arguments_), fingerprint,
                      contents->saved + file_clock_lag, system_user());
    if (outcome == Store::Upload::changed) say(fmt::format("Imported {} as {}", path, name));
    if (outcome != Store::Upload::outdated) return leave_note(path, "");
    if (arrival.seen_coming)
      throw Error(
          "{} was edited after this file was saved, and keeps that edit. To replace it, "
          "save the file again",
          name);
  }

  // With no cause, takes the note away.
  void leave_note(const std::string& path, std::string_view cause) {
    const Folder& folder = source_.folder();
    const std::string note = UploadPath(path).stem + ".err";
    try {
      const auto old = folder.read(note);
      if (old && !old->bytes.starts_with(note_mark)) return;
      const std::string line = fmt::format("{}{}: {}", note_mark, path, cause);
      if (!cause.empty()) folder.write(note, printable(line) + "\n");
      if (cause.empty() && old) folder.remove(note);
    } catch (const Error& error) {
      warn(error.what());
    }
  }

  const Arguments& arguments_;
  Source source_;
  Store store_;
  Arrivals arrivals_;
};

}  // namespace

void watch_folder(const Arguments& arguments) {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { asked_to_stop = 1; });
  Watcher(arguments).run();
}

}  // namespace bsx::cli
