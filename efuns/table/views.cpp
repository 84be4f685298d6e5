// The efuns about one player's connection. For an object that has none, such as a link-dead body,
// they check their arguments and do nothing, so a mudlib need not ask first.
#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

Object* player_argument(const Call& call) { return call.argument(0, "the player").object(); }

// Null if the player is not interactive.
ConnectionPtr changeable_connection(const Call& call) {
  Object* player = player_argument(call);
  call.require_leave({player});
  return call.game.director.connection_of(player);
}

Subject subject_to_show(const Call& call) {
  Subject subject = call.subject(1);
  if (subject.thing) subject.thing->is_shown_alone = true;
  return subject;
}

Value show_or_hide(const Call& call, std::optional<Spot> spot) {
  Subject subject = subject_to_show(call);
  if (const ConnectionPtr connection = changeable_connection(call)) {
    connection->gaze.show(std::move(subject), spot);
    call.game.director.hurry(connection);
  }
  return {};
}

}  // namespace

Value bsx_request(const Call& call) {
  if (const ConnectionPtr connection = changeable_connection(call)) connection->request_version();
  return {};
}

Value bsx_client(const Call& call) {
  const ConnectionPtr connection = call.game.director.connection_of(player_argument(call));
  return connection && connection->shows_graphics() ? Value{connection->version()} : Value{};
}

// At once, not with the frame: a mudlib closes the connection in the same turn.
Value bsx_terminate(const Call& call) {
  const ConnectionPtr connection = changeable_connection(call);
  if (connection && connection->shows_graphics())
    call.host.write(connection->link(), command::terminate);
  return {};
}

Value bsx_look(const Call& call) {
  Object* player = player_argument(call);
  const Argument body = call.argument(1, "the body"), room = call.argument(2, "the room");
  Object* seeing = body.is_zero() ? player : body.object();
  Object* seen = room.is_zero() ? nullptr : room.object();
  const ConnectionPtr connection = changeable_connection(call);
  if (!connection) return {};
  Director& director = call.game.director;
  Gaze& gaze = connection->gaze;
  // A look mostly follows a move, which those in both rooms are to see.
  director.touch_others(*connection);
  gaze.look(player, seeing, seen);
  director.touch_others(*connection);
  director.hurry(connection);
  if (connection->shows_graphics()) gaze.ask_now(player, connection->max_objects());
  return {};
}

Value bsx_scene(const Call& call) {
  std::optional<Subject> scene;
  if (!call.argument(1, "").is_zero()) scene = subject_to_show(call);
  if (const ConnectionPtr connection = changeable_connection(call)) {
    connection->gaze.show_scene(std::move(scene));
    call.game.director.hurry(connection);
  }
  return {};
}

Value bsx_show(const Call& call) { return show_or_hide(call, call.spot(2)); }

Value bsx_hide(const Call& call) { return show_or_hide(call, std::nullopt); }

Sight sight_of_player(const Call& call) {
  Object* player = player_argument(call);
  const ConnectionPtr connection = call.game.director.connection_of(player);
  return connection ? connection->gaze.sight(player, connection->max_objects()) : Sight{};
}

Value bsx_view(const Call& call) {
  const Sight sight = sight_of_player(call);
  Value::Array objects;
  for (const Sight::Item& item : sight.objects)
    objects.push_back({Value::Mapping{{"name", {item.name()}},
                                      {"x", number(item.spot.x)},
                                      {"y", number(item.spot.y)},
                                      {"state", {item.outfit->pose->state()}}}});
  return {Value::Mapping{{"scene", sight.scene ? Value{sight.scene->name()} : Value{}},
                         {"objects", {std::move(objects)}}}};
}

}  // namespace bsx::efuns
