// Serves as a room, a thing, or a body without bsx_can_see().
string *ids = ({});

int id(string word) { return member_array(word, ids) >= 0; }
void set_id(string word) { ids += ({ word }); }
void move(mixed where) { move_object(where); }
void come_alive() { enable_commands(); }

// For tests of who may call what.
void set_picture(mixed what, mixed graphic) { bsx_set(what, graphic); }
string get_picture(mixed what) { return bsx_get(what); }
void use_picture(object ob, string name) { bsx_use(ob, name); }
