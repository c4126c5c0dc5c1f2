#include "server/match/senses.h"

#include "engine/core/random.h"
#include "game/movement/view_range.h"

namespace rb::server {
namespace {

using brain::PerceivedEvent;

/// Each glance takes in one place out of this many.
constexpr int place_turns = 8;
/// A sound is misplaced by up to this much, and by this share of its distance.
constexpr float hearing_blur = 1.5F;
constexpr float hearing_blur_share = 0.12F;
/// A blow tells only the way to its source, so the source is supposed to be this far off.
constexpr float supposed_attacker_range = 12;

std::size_t slot_of(Tick tick) { return std::size_t(tick) % PerceptionHistory::kept_ticks; }

/// Without the timers and held buttons that do not show.
Body outward(const Body& body) {
  Body seen;
  seen.position = body.position;
  seen.velocity = body.velocity;
  if (body.hook.caught() && body.hook.state != HookState::in_player) seen.hook = body.hook;
  seen.mover = body.mover;
  seen.stance = body.stance;
  seen.slope = body.slope;
  seen.on_ice = body.on_ice;
  return seen;
}

}  // namespace

void PerceptionHistory::record(const World& world) {
  const WorldState& state = world.state();
  TickRecord& frame = ticks_[slot_of(state.tick())];
  frame.map_state = state.map_state;
  frame.players.resize(state.players.size());
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    frame.players[seat] = {{seat, false, outward(player.body), player.input.aim,
                            player.vitals.shield_ticks > 0, player.vitals.power_ticks > 0},
                           player.team,
                           player.present,
                           player.present && player.alive && !player.spectating};
  }
  for (const Flag& flag : state.flags) {
    if (flag.place == FlagPlace::carried) frame.players[flag.carrier].looks.carrying = true;
  }
  frame.projectiles = state.projectiles;
  frame.pickups_ready_at = state.pickups_ready_at;
  frame.flags = state.flags;
  frame.events.assign(world.events().begin(), world.events().end());
}

const PerceptionHistory::TickRecord* PerceptionHistory::at(Tick tick) const {
  const TickRecord& frame = ticks_[slot_of(tick)];
  return frame.map_state.tick == tick ? &frame : nullptr;
}

/// Where the bot was in a past frame, and what it could see from there.
class Senses::Viewpoint {
 public:
  Viewpoint(const Terrain& ground, const PerceptionHistory::TickRecord& then, Seat seat)
      : terrain(ground),
        frame(then),
        own(then.players[seat]),
        eye(own.looks.body.centre()),
        view_(view_box(ground.map(), eye, own.looks.aim)) {}

  bool sees(Vec2 point) const {
    return view_.contains(point) && terrain.clear_line(eye, point, frame.map_state);
  }
  /// Of something the size of a body or an item.
  bool sees_standing(Vec2 feet) const { return sees(body_box(feet).centre()); }
  /// Of a box that may itself stop the line of sight.
  bool sees_box(const Box& box) const { return sees(box.grown(0.1F).nearest(eye)); }
  bool is_ally(Seat seat) const {
    return own.team != Team::none && seat >= 0 && seat < int(frame.players.size()) &&
           frame.players[seat].team == own.team;
  }

  const Terrain& terrain;
  const PerceptionHistory::TickRecord& frame;
  const PerceptionHistory::PlayerRecord& own;
  Vec2 eye;

 private:
  Box view_;
};

const brain::Observation& Senses::observe(const World& world, const PerceptionHistory& past,
                                          int reaction_ticks) {
  feel(world);
  observation_.vision_updated = false;
  observation_.events.clear();
  // Usually one frame; none or several just after the reaction time has changed.
  while (heard_until_ < world.state().tick() - reaction_ticks) {
    const PerceptionHistory::TickRecord* frame = past.at(++heard_until_);
    if (frame == nullptr || seat_ >= int(frame->players.size())) continue;
    const bool glancing = (heard_until_ + seat_) % vision_ticks == 0;
    if (!glancing && frame->events.empty()) continue;
    const Viewpoint from(*world.terrain(), *frame, seat_);
    for (const Event& event : frame->events) hear(from, event);
    if (!glancing) continue;
    vision(from);
    if (!frame->flags.empty() && glances_ % place_turns == 1) count_team(world.state());
  }
  return observation_;
}

void Senses::feel(const World& world) {
  const WorldState& state = world.state();
  const Player& player = state.players[seat_];
  nav::SelfState& self = observation_.self;
  self.body = player.body;
  self.aim = player.input.aim;
  self.loadout = player.loadout;
  self.health = player.vitals.health;
  self.map_state.tick = state.tick();
  if (player.alive && player.body.signalled(signal_bit::on_switch)) {
    touch_switches(world.terrain()->map(), body_box(player.body.position), self.map_state);
  }
  observation_.vitals = player.vitals;
  observation_.playing = player.alive && !player.spectating && state.phase != Phase::countdown &&
                         !is_finished(state.phase);
  observation_.life = player.life;
  observation_.team = player.team;
}

void Senses::count_team(const WorldState& state) {
  observation_.team_rank = observation_.team_size = 0;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& other = state.players[seat];
    if (!other.present || !other.identity.bot || other.team != observation_.team) continue;
    ++observation_.team_size;
    observation_.team_rank += int(seat < seat_);
  }
}

void Senses::hear(const Viewpoint& from, const Event& event) {
  std::vector<PerceivedEvent>& events = observation_.events;
  const bool by_enemy =
      event.actor != no_seat && event.actor != seat_ && !from.is_ally(event.actor);
  switch (event.kind) {
    case EventKind::fired:
    case EventKind::hook_fired:
      if (by_enemy && within_hearing(from.eye, event.position)) {
        // Seeded by the sound itself, so that one sound's error does not depend on any other.
        Random blur(std::uint64_t(event.tick) * max_seats + seat_);
        const float most = hearing_blur + hearing_blur_share * distance(from.eye, event.position);
        const Vec2 way = direction({std::uint16_t(blur.below(Aim::steps))});
        events.push_back({PerceivedEvent::Kind::noise, event.tick,
                          event.position + way * blur.uniform(0, most)});
      }
      break;
    case EventKind::hurt:
      if (event.target == seat_ && by_enemy && event.cause == Cause::weapon) {
        events.push_back({PerceivedEvent::Kind::hurt, event.tick,
                          from.eye - direction(event.aim) * supposed_attacker_range});
      }
      break;
    case EventKind::picked_up:
      if (event.actor == seat_ ||
          from.sees_standing(from.terrain.map().pickups[event.amount].position)) {
        events.push_back(
            {.kind = PerceivedEvent::Kind::taken, .tick = event.tick, .pickup = event.amount});
      }
      break;
    case EventKind::died:
      events.push_back({PerceivedEvent::Kind::death, event.tick, {}, event.actor, event.target});
      break;
    case EventKind::flag_captured:
      events.push_back({PerceivedEvent::Kind::capture, event.tick, {}, event.actor});
      break;
    default:
      break;
  }
}

void Senses::vision(const Viewpoint& from) {
  brain::Vision& seen = observation_.vision;
  observation_.vision_updated = true;
  ++glances_;
  seen.tick = from.frame.map_state.tick;
  seen.players.clear();
  for (const PerceptionHistory::PlayerRecord& record : from.frame.players) {
    if (&record == &from.own || !record.alive || !from.sees(record.looks.body.centre())) continue;
    seen.players.push_back(record.looks);
    seen.players.back().ally = from.is_ally(record.looks.seat);
  }
  seen.projectiles.clear();
  for (const Projectile& shot : from.frame.projectiles) {
    // Nobody follows each bolt of a blaster.
    const bool heavy = spec(shot.weapon).explosion_radius > 0;
    if (heavy && shot.owner != seat_ && from.sees(shot.position)) seen.projectiles.push_back(shot);
  }
  see_places(from);
  see_switches(from);
  follow_flags(from);
}

void Senses::see_places(const Viewpoint& from) {
  const Map& map = from.terrain.map();
  const std::vector<Tick>& ready_at = from.frame.pickups_ready_at;
  std::vector<brain::PlaceSighting>& places = observation_.vision.places;
  places.clear();
  for (int place = glances_ % place_turns; place < brain::place_count(map); place += place_turns) {
    if (!from.sees_standing(brain::place_position(map, place))) continue;
    places.push_back(
        {place, place < int(ready_at.size()) && ready_at[place] <= from.frame.map_state.tick});
  }
}

void Senses::see_switches(const Viewpoint& from) {
  for (const Door& door : from.terrain.map().doors) {
    if (door.switch_index < 0) continue;
    Tick& known = observation_.self.map_state.touched[door.switch_index];
    const Tick touched = from.frame.map_state.touched[door.switch_index];
    if (touched > known && is_open(door, from.frame.map_state) && from.sees_box(door.box)) {
      known = touched;
    }
  }
}

void Senses::follow_flags(const Viewpoint& from) {
  for (const Flag& flag : from.frame.flags) {
    brain::FlagStatus& news =
        flag.team == observation_.team ? observation_.own_flag : observation_.enemy_flag;
    news = {flag.place == FlagPlace::home,
            flag.place == FlagPlace::carried ? flag.carrier : no_seat,
            {}};
    if (!news.home && (from.is_ally(news.carrier) || from.sees_standing(flag.position))) {
      news.position = flag.position;
    }
  }
}

}  // namespace rb::server
