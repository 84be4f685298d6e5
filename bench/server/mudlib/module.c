// What only the module can do.
int statistic(string key) { return bsx_stats()[key]; }
int frame_ns() { return statistic("frame_ns"); }
int cache_misses() { return statistic("cache_misses"); }

private string stored(int number) { return sprintf("/d/area%d/room%d", number / 100, number); }

// In nanoseconds. The player's room takes a stored picture, and the player looks.
int timed_look_at(int number) {
  int start = perf_counter_ns();
  receive("A plain room.\n");
  bsx_use(environment(this_player()), stored(number));
  bsx_look(this_player());
  return perf_counter_ns() - start;
}

// Every player's room takes the next stored picture.
void all_look_from(int number) {
  foreach (object player in users()) {
    bsx_use(environment(player), stored(number++));
    bsx_look(player);
  }
}
