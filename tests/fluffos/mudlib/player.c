// The tests' usual player, and what only FluffOS lets a player do.
inherit "/std/player";

string keys_read = "";
function on_sight;

// A binary port hands over buffers.
mixed process_input(mixed line) {
  return ::process_input(bufferp(line) ? string_decode(line, "UTF-8") : line);
}

void tell(string text) { receive(text); }
void receive_message(string kind, string text) { receive(text); }
void receive_snoop(string text) { receive(text); }
void hide(int hidden) { set_hide(hidden); }
void edit(string file) { ed(file); }

void tell_out_of_band(string text) {
  enable_commands();  // send_zmp() writes to this_player()
  send_gmcp("gmcp " + text);
  send_msdp_variable("msdp " + text, text);
  send_msdp_variable("number " + text, 1);
  send_zmp("zmp " + text, ({ text }));
  telnet_msp_oob("msp " + text);
}

// Reads single keys up to a '!'.
void read_keys() { get_char("take_key"); }

void take_key(string key) {
  if (key == "!") {
    write("Keys: " + keys_read + ".\n");
  } else {
    keys_read += key;
    write("[" + key + "]");
    read_keys();
  }
}

// Called with each object that bsx_can_see() is asked about.
void set_on_sight(function callback) { on_sight = callback; }

int bsx_can_see(object ob) {
  if (on_sight) evaluate(on_sight, ob);
  return ::bsx_can_see(ob);
}
