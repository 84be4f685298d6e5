// All that it takes to give a mudlib the gfx command.

inherit "/bsx/gfx";

protected int is_builder(object user) { return user->query_rank() >= RANK_BUILDER; }
