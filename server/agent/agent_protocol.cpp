#include "server/agent/agent_protocol.h"

#include <fmt/format.h>

#include <iterator>

#include "bots/brain/observation.h"
#include "bots/brain/skill.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/class_names.h"
#include "game/movement/inputs_file.h"

// A tick's line is formatted directly. Building a JSON tree for it would cost more than the tick.

namespace rb::server {
namespace {

template <class... Values>
void append(std::string& out, fmt::format_string<Values...> format, Values&&... values) {
  fmt::format_to(std::back_inserter(out), format, std::forward<Values>(values)...);
}

/// Appends `,"key":[{...},{...}]`, where `write` appends the members of each object.
template <class Items, class Write>
void append_list(std::string& out, std::string_view key, const Items& items, Write write) {
  append(out, R"(,"{}":[)", key);
  for (const auto& item : items) {
    out += out.back() == '[' ? "{" : ",{";
    write(item);
    out += '}';
  }
  out += ']';
}

std::string seat_json(Seat seat) { return seat == no_seat ? "null" : std::to_string(seat); }

void append_point(std::string& out, Vec2 point) {
  append(out, R"("x":{},"y":{})", point.x, point.y);
}

void append_body(std::string& out, const Body& body, Aim aim) {
  append_point(out, body.position);
  append(out, R"(,"vx":{},"vy":{},"grounded":{},"hooked":{},"aim":{})", body.velocity.x,
         body.velocity.y, body.grounded(), body.hook.caught(), degrees(aim));
  append(out, R"(,"climbing":{},"wall_sliding":{},"hook":)", body.stance == Stance::climbing,
         body.stance == Stance::wall_sliding);
  if (!body.hook.out()) {
    out += "null";
    return;
  }
  out += '{';
  append_point(out, body.hook.tip);
  append(out, R"(,"seat":{}}})",
         seat_json(body.hook.state == HookState::in_player ? body.hook.holder : no_seat));
}

void append_self(std::string& out, const brain::Observation& now) {
  const Loadout& loadout = now.self.loadout;
  append(out, R"(,"self":{{"alive":{},"playing":{},"life":{},)", now.vitals.health > 0, now.playing,
         now.life);
  append_body(out, now.self.body, now.self.aim);
  append(out, R"(,"health":{},"armor":{},"shield_ticks":{},"power_ticks":{})", now.vitals.health,
         now.vitals.armor, now.vitals.shield_ticks, now.vitals.power_ticks);
  append(out, R"(,"weapon":"{}","cooldown_ticks":{},"reload_ticks":{},"weapons":{{)",
         spec(loadout.held).name, loadout.cooldown_ticks, loadout.reload_ticks);
  for (int i = 0; i < weapon_count; ++i) {
    if (!loadout.owns(Weapon(i))) continue;
    const bool endless = loadout.endless || spec(Weapon(i)).max_reserve == 0;
    append(out, R"({}"{}":{{"magazine":{},"reserve":{}}})", out.back() == '{' ? "" : ",",
           spec(Weapon(i)).name, loadout.magazine[i],
           endless ? "null" : std::to_string(loadout.reserve[i]));
  }
  out += "}}";
}

void append_vision(std::string& out, const brain::Observation& now) {
  const brain::Vision& vision = now.vision;
  // Until the first look the lists are empty, and `seen` is not above 0.
  const Tick before_first =
      std::min<Tick>(now.tick() - brain::skill_at(brain::max_skill).reaction_ticks, 0);
  append(out, R"(,"seen":{})", vision.tick == never ? before_first : vision.tick);
  append(out, R"(,"seen_from":[{},{}])", vision.eye.x, vision.eye.y);
  append_list(out, "players", vision.players, [&](const brain::SeenPlayer& player) {
    append(out, R"("seat":{},"ally":{},)", player.seat, player.ally);
    append_body(out, player.body, player.aim);
    append(out, R"(,"weapon":"{}")", spec(player.weapon).name);
    append(out, R"(,"shielded":{},"powered":{},"carrying":{})", player.shielded, player.powered,
           player.carrying);
  });
  append_list(out, "projectiles", vision.projectiles, [&](const Projectile& shot) {
    append_point(out, shot.position);
    append(out, R"(,"vx":{},"vy":{},"weapon":"{}","owner":{},"fired":{},"powered":{})",
           shot.velocity.x, shot.velocity.y, spec(shot.weapon).name, seat_json(shot.owner),
           shot.fired_at, shot.powered);
  });
  if (!vision.walkers.empty()) {
    append_list(out, "walkers", vision.walkers, [&](const brain::SeenWalker& walker) {
      append(out, R"("id":{},"zombie":{},"panicking":{},)", walker.id, walker.zombie,
             walker.panicking);
      append_point(out, walker.body.position);
      append(out, R"(,"vx":{},"vy":{})", walker.body.velocity.x, walker.body.velocity.y);
    });
  }
  append_list(out, "places", vision.places, [&](const brain::PlaceSighting& place) {
    append(out, R"("object":{},"stocked":{})", place.place, place.stocked);
  });
}

void append_event(std::string& out, const brain::PerceivedEvent& event) {
  using Kind = brain::PerceivedEvent::Kind;
  append(out, R"("tick":{},"kind":)", event.tick);
  switch (event.kind) {
    case Kind::noise:
    case Kind::hurt:
      out += event.kind == Kind::noise ? R"("noise",)" : R"("hurt",)";
      append_point(out, event.position);
      break;
    case Kind::taken:
      append(out, R"("taken","object":{})", event.pickup);
      break;
    case Kind::death:
      append(out, R"("death","seat":{},"killer":{})", event.target, seat_json(event.actor));
      break;
    case Kind::capture:
      append(out, R"("capture","seat":{})", event.actor);
      break;
    case Kind::walker_gone:
      append(out, R"("walker_gone","id":{})", event.target);
      break;
    case Kind::shot:
    case Kind::reload:
      append(out, R"("{}","seat":{},"weapon":"{}")", event.kind == Kind::shot ? "shot" : "reload",
             event.actor, spec(event.weapon).name);
      break;
    case Kind::hit:
      append(out, R"("hit","seat":{},"damage":{})", event.target, event.damage);
      break;
    default:
      out += R"("other")";
      break;
  }
}

void append_flag(std::string& out, std::string_view key, const brain::FlagStatus& flag) {
  append(out, R"(,"{}":{{"home":{},"carrier":{})", key, flag.home, seat_json(flag.carrier));
  if (flag.position) {
    out += ',';
    append_point(out, *flag.position);
  }
  out += '}';
}

void append_objectives(std::string& out, const brain::Observation& now) {
  if (now.landing) {
    out += R"(,"helicopter":{)";
    append_point(out, *now.landing);
    append(out, R"(,"boarding":{}}})", now.boarding);
  }
  if (now.run) {
    append(out, R"(,"run":{{"clock":{},"checkpoints":{},"finished":{}}})", now.run->clock,
           now.run->checkpoints, now.run->finished);
  }
  if (now.zone) {
    out += R"(,"zone":{)";
    append_point(out, now.zone->centre);
    append(out, R"(,"radius":{},"closes_from":{},"closed_at":{}}})", now.zone->radius(now.tick()),
           now.zone->closes_from, now.zone->closed_at);
  }
}

void append_switches(std::string& out, const MapState& map_state) {
  out += R"(,"switches":[)";
  for (int i = 0; i < max_switches; ++i) {
    if (map_state.touched[i] == never) continue;
    append(out, R"({}{{"switch":{},"touched":{}}})", out.back() == '[' ? "" : ",", i,
           map_state.touched[i]);
  }
  out += ']';
}

}  // namespace

std::string tick_members(const brain::Observation& observation) {
  std::string out = fmt::format(R"("tick":{})", observation.tick());
  append_self(out, observation);
  append_vision(out, observation);
  append_list(out, "events", observation.events,
              [&](const brain::PerceivedEvent& event) { append_event(out, event); });
  append_objectives(out, observation);
  append_switches(out, observation.self.map_state);
  if (observation.team == Team::none) return out;
  append(out, R"(,"team":"{}","team_rank":{},"team_size":{})",
         team_words[int(observation.team) - 1], observation.team_rank, observation.team_size);
  append_flag(out, "own_flag", observation.own_flag);
  append_flag(out, "enemy_flag", observation.enemy_flag);
  return out;
}

Input parse_answer(std::string_view line, Aim last_aim) {
  // An answer is a line of an inputs file without its count. The first line only sets the aim.
  const std::string file =
      fmt::format("0 - {}\n1 {}", degrees(last_aim), clean_text(decode_text(line)));
  try {
    return parse_inputs(file).front();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    throw Error(std::string(message.substr(message.find(": ") + 2)));
  }
}

}  // namespace rb::server
