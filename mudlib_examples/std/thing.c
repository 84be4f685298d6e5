// Anything that can be in a room. It needs no code to be shown: it has the picture that is stored
// under its file's name, or the one that its room assigns to it.

inherit DRAWN;

private nosave string name, short, long;
private nosave string *aliases = ({});
private nosave int portable;

void create() {}

varargs void set_name(string word, string *others) {
  name = word;
  aliases = others || ({});
}

void set_short(string text) { short = text; }
void set_long(string text) { long = text; }
void set_portable(int flag) { portable = flag; }

string query_name() { return name; }
string query_short() { return short || name || "something"; }
string query_long() { return long || "You see nothing special."; }
int is_portable() { return portable; }

int id(string word) { return word == name || member_array(word, aliases) >= 0; }

// Viewers would notice within a quarter of a second. bsx_update() sends the picture with the text.
void move(object destination) {
  move_object(destination);
  bsx_update(this_object());
}
