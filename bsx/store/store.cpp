// Opening the store, and noticing what other processes do to it.
#include "bsx/store/store.h"

#include <algorithm>

#include "bsx/store/tables.h"

namespace bsx {

Store::Parts::Parts(const std::string& path, Open how, Duration wait_budget)
    : database(path, how, wait_budget) {
  store::open_schema(database, how);
  generation_seen = generation();
  news_seen = latest_news();
}

StoreNews Store::Parts::take_news() {
  const std::int64_t latest = latest_news(), now = generation();
  StoreNews news;
  news.everything =
      now != generation_seen || latest < news_seen || latest - news_seen > std::int64_t{max_news};
  if (!news.everything && latest > news_seen) {
    for (store::Rows rows = database.query("SELECT name FROM news WHERE number > ?", news_seen);
         rows.next();) {
      news.everything |= rows.is_null(0);
      news.names.push_back(rows.string(0));
    }
  }
  news_seen = latest;
  generation_seen = now;
  if (news.everything) news.names.clear();
  std::ranges::sort(news.names);
  news.names.erase(std::unique(news.names.begin(), news.names.end()), news.names.end());
  return news;
}

Store::Store(const std::string& path, Open how, Duration wait_budget)
    : parts_(std::make_unique<Parts>(path, how, wait_budget)) {}

Store::~Store() = default;

const std::string& Store::path() const { return parts_->database.path(); }

void Store::set_wait_budget(Duration budget) { parts_->database.wait_budget = budget; }

Store::Duration Store::wait_budget() const { return parts_->database.wait_budget; }

StoreNews Store::poll() {
  const Duration budget = std::exchange(parts_->database.wait_budget, {});
  StoreNews news;
  try {
    if (parts_->database.file_has_moved()) {
      parts_ = std::make_unique<Parts>(path(), Open::existing, Duration{});
      news.everything = true;
    } else {
      news = parts_->database.reading([&] { return parts_->take_news(); });
    }
  } catch (const StoreLocked&) {
    // The news keeps until the next poll.
  } catch (...) {
    set_wait_budget(budget);
    throw;
  }
  set_wait_budget(budget);
  return news;
}

}  // namespace bsx
