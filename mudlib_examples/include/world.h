// Included in every file of the world.
#ifndef WORLD_H
#define WORLD_H

#define ACCOUNTS "/secure/accounts"
#define CLOCK "/secure/clock"
#define LOGIN "/secure/login"
#define PLAYER "/secure/player"
#define ROSTER "/secure/roster"
#define SIMUL_EFUN "/secure/simul_efun"

#define CREATURE "/std/creature"
#define DRAWN "/std/drawn"
#define OPENABLE "/std/openable"
#define OUTDOORS "/std/outdoors"
#define ROOM "/std/room"
#define THING "/std/thing"

#define AVATARS "/world/avatars/"
#define CREATURES "/world/creatures/"
#define ROOMS "/world/rooms/"
#define THINGS "/world/things/"
#define START_ROOM "/world/rooms/square"

#define HOMES "/home/"
#define SAVES "/data/"

#define RANK_PLAYER 0
#define RANK_BUILDER 1
#define RANK_ADMIN 2

#endif
