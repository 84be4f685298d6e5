#include "tests/efuns/oracle.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "tests/support/graphics.h"

namespace bsx::test {
namespace {

// bsx_can_see() is asked again every second, and a rescan may take 250 ms more to notice.
constexpr std::chrono::milliseconds sight_lingers{1250};

// The frames that a reel may show once it has been watched for a while.
std::vector<std::string> resting_frames(const Oracle::Reel& reel) {
  return reel.loops ? reel.frames : std::vector{reel.frames.back()};
}

std::string as_scene(const std::string& graphic) {
  static std::map<std::string, bool> covers;
  if (!covers.contains(graphic)) covers[graphic] = covers_canvas(graphic);
  return covers[graphic] ? graphic : over_backdrop(graphic);
}

}  // namespace

void Oracle::forget(FakeObject* object) {
  choices.erase(object);
  knowledge_.erase(object);
  cutscenes.erase(object);
  for (auto& [other, chosen] : choices) chosen.unseen_by.erase(object);
  for (auto& [body, known] : knowledge_) known.last_seen.erase(object);
}

bool Oracle::sees(FakeObject* body, FakeObject* object) {
  if (object->hidden) return false;
  return !body->applies.contains("bsx_can_see") || !choices[object].unseen_by.contains(body);
}

const Oracle::Choices& Oracle::assignment_of(FakeObject* object) {
  return assigned[{object->environment ? object->environment->name : "", choices[object].id}];
}

const Oracle::States* Oracle::picture_of(FakeObject* object) {
  const std::string& name = object->name;
  const std::size_t mark = name.find('#');
  for (const std::string& candidate : {mark == name.npos ? "" : name, choices[object].use,
                                       assignment_of(object).use, name.substr(0, mark)}) {
    if (pictures.contains(candidate)) return &pictures[candidate];
  }
  return nullptr;
}

const Oracle::Reel* Oracle::reel_of(FakeObject* object) {
  const States* states = picture_of(object);
  if (!states) return nullptr;
  const std::string& chosen = choices[object].state;
  for (const std::string& state : {chosen.empty() ? ambient : chosen, std::string("default")}) {
    if (states->contains(state)) return &states->at(state);
  }
  return &states->begin()->second;
}

// A free spot is the module's choice. That every viewer is shown it there is still checked.
Oracle::Cell Oracle::cell_of(FakeObject* object) {
  if (choices[object].place) return *choices[object].place;
  if (assignment_of(object).place) return *assignment_of(object).place;
  const auto position = std::get<Value::Array>(driver_.call("bsx_position", object).held);
  return {number_in(position.at(0)), number_in(position.at(1))};
}

void Oracle::observe(FakeObject* body) {
  Knowledge& known = knowledge_[body];
  if (cutscenes.contains(body)) {
    known.graphics.insert(cutscenes[body].scene);
    for (const Figure& each : cutscenes[body].objects) known.graphics.insert(each.graphic);
    return;
  }
  FakeObject* room = body->environment;
  if (room && sees(body, room)) known.last_seen[room] = driver_.now();
  std::erase_if(known.last_seen,
                [&](const auto& seen) { return driver_.now() - seen.second > sight_lingers; });
  if (known.last_seen.contains(room)) {
    for (FakeObject* thing : room->inventory) {
      if (sees(body, thing)) known.last_seen[thing] = driver_.now();
    }
  }
  for (const auto& [object, when] : known.last_seen) {
    const Reel* reel = reel_of(object);
    if (!reel) continue;
    for (const std::string& frame : reel->frames) {
      known.graphics.insert(frame);
      if (!object->environment) known.graphics.insert(as_scene(frame));
    }
  }
}

std::string Oracle::judge_secrecy(FakeObject* body) {
  for (const std::string& ident : body->link->client.record().idents) {
    const auto meaning = driver_.meanings().find(ident);
    if (meaning == driver_.meanings().end()) return ident + " was used and never defined";
    const std::string& graphic = meaning->second->graphic;
    if (graphic == black_scene || graphic == backdrop_scene) continue;
    if (!knowledge_[body].graphics.contains(graphic)) return ident + " is a secret";
  }
  return "";
}

// Of several frames that would be right, this gives the one that was painted.
std::string Oracle::scene_for(FakeObject* body, const std::string& painted) {
  if (!sees(body, body->environment)) return black_scene;
  const Reel* reel = reel_of(body->environment);
  if (!reel) return backdrop_scene;
  for (const std::string& frame : resting_frames(*reel)) {
    if (as_scene(frame) == painted) return painted;
  }
  return as_scene(reel->frames.back());
}

std::string Oracle::judge_picture(FakeObject* body) {
  const Painting painted = body->link->client.painting();
  std::ostringstream wrong;
  if (cutscenes.contains(body)) {
    if (painted != cutscenes[body]) wrong << painted << "should be " << cutscenes[body];
    return wrong.str();
  }
  if (painted.shows_through || painted.incomplete) wrong << "it is not clean\n";
  const std::string scene = scene_for(body, painted.scene);
  if (painted.scene != scene) wrong << "the scene should be " << scene << "\n";

  // The viewer, the livings and the rest. Each rank gets as many places as are left.
  std::array<std::vector<FakeObject*>, 3> ranks;
  for (FakeObject* thing : body->environment->inventory) {
    if (!sees(body, body->environment) || !sees(body, thing) || !reel_of(thing)) continue;
    ranks.at(thing == body ? 0 : thing->living ? 1 : 2).push_back(thing);
  }
  std::size_t places = body->link->client.kind() == ClientKind::dos ? 15 : 32;
  std::vector<Figure> unexplained = painted.objects;
  for (const std::vector<FakeObject*>& rank : ranks) {
    std::size_t owed = std::min(places, rank.size());
    places -= owed;
    std::ostringstream absent;
    for (FakeObject* thing : rank) {
      const std::vector<std::string> frames = resting_frames(*reel_of(thing));
      const Cell cell = cell_of(thing);
      const auto match = std::ranges::find_if(unexplained, [&](const Figure& each) {
        return Cell{each.x, each.y} == cell && std::ranges::count(frames, each.graphic) > 0;
      });
      if (match == unexplained.end()) {
        absent << "\n  " << thing->name << ": " << Figure{frames[0], cell.first, cell.second};
      } else if (owed > 0) {
        --owed;
        unexplained.erase(match);
      }
    }
    if (owed > 0) wrong << "it lacks " << owed << " of" << absent.str() << "\n";
  }
  for (const Figure& each : unexplained) wrong << "it should not have " << each << "\n";
  if (wrong.tellp() > 0) wrong << "in " << body->environment->name << ", painted as " << painted;
  return wrong.str();
}

}  // namespace bsx::test
