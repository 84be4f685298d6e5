void move(object to) { move_object(to); }
