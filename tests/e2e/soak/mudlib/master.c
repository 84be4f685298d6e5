inherit "/std/master";

object connect(int port) { return new("/visitor"); }
mapping get_bsx_config() { return ([ "max_pending": 8192 ]); }
