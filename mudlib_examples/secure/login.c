// A new connection: asks for a name and a password, then hands it to a body.

#define MIN_NAME 2
#define MAX_NAME 16
#define MIN_PASSWORD 6
#define MAX_PASSWORD 128
#define MAX_TRIES 3
#define TIMEOUT_SECONDS 300

// Flags of input_to().
#define NO_ECHO 1
#define NO_ESCAPE 2

private string name;
private int tries, columns;

private void take_name(string line);
private void take_new_password(string line);

private void ask(string question, function answer, int flags) {
  receive(question);
  input_to(answer, flags | NO_ESCAPE);
}

private void ask_name() { ask("Name: ", (: take_name :), 0); }
private void ask_new_password() { ask("Choose a password: ", (: take_new_password :), NO_ECHO); }

void hang_up(string reason) {
  receive(reason);
  destruct(this_object());
}

// A body has one connection, so a second login takes over from the first.
private void disconnect(object body) {
  object old = new(LOGIN);
  exec(old, body);
  old->hang_up("\nYou have logged in from somewhere else.\n");
}

private void enter_game() {
  object body = ROSTER->query_body(name);
  if (!body) body = new(PLAYER);
  else if (interactive(body)) disconnect(body);
  exec(body, this_object());
  body->enter_game(name, columns);
  destruct(this_object());
}

private void take_password(string line) {
  if (strlen(line) <= MAX_PASSWORD && ACCOUNTS->is_password(name, line)) enter_game();
  else if (++tries == MAX_TRIES) hang_up("\nWrong password. Goodbye.\n");
  else ask("\nWrong password.\nPassword: ", (: take_password :), NO_ECHO);
}

private void confirm_password(string first, string line) {
  if (line != first) {
    receive("\nThose two differ.\n");
    ask_new_password();
  } else if (!ACCOUNTS->add(name, line)) {
    receive("\nSomeone has just taken that name.\n");
    ask_name();
  } else {
    enter_game();
  }
}

private void take_new_password(string line) {
  if (strlen(line) < MIN_PASSWORD || strlen(line) > MAX_PASSWORD) {
    receive(sprintf("\nA password has %d to %d characters.\n", MIN_PASSWORD, MAX_PASSWORD));
    ask_new_password();
  } else {
    ask("\nAgain: ", (: confirm_password, line :), NO_ECHO);
  }
}

private int is_name(string word) {
  if (strlen(word) < MIN_NAME || strlen(word) > MAX_NAME) return 0;
  foreach (int letter in word)
    if (letter < 'a' || letter > 'z') return 0;
  return 1;
}

private void take_name(string line) {
  name = lower_case(trim(line));
  if (!is_name(name)) {
    receive(sprintf("A name has %d to %d letters, from a to z.\n", MIN_NAME, MAX_NAME));
    ask_name();
  } else if (ACCOUNTS->exists(name)) {
    ask("Password: ", (: take_password :), NO_ECHO);
  } else {
    receive("Welcome, " + capitalize(name) + ". You are new here.\n");
    ask_new_password();
  }
}

protected void logon() {
  if (!ACCOUNTS->is_sound()) {
    call_out((: hang_up, "The accounts cannot be read, so the game is closed.\n" :), 0);
    return;
  }
  bsx_request(this_object());
  bsx_scene(this_object(), ROOMS + "harbour");
  receive(read_file("/help/welcome.txt"));
  call_out((: hang_up, "\nYou took too long. Goodbye.\n" :), TIMEOUT_SECONDS);
  ask_name();
}

protected void window_size(int width, int height) { columns = width; }

protected void net_dead() { destruct(this_object()); }
