#define ME this_player()
