#include "server/match/senses.h"

#include "bots/lookahead/forecast.h"
#include "engine/core/random.h"
#include "game/movement/view_range.h"
#include "game/world/race.h"

namespace rb::server {
namespace {

using brain::PerceivedEvent;

/// Each of these is checked on one look in this many. A bot often flies past a pickup in a moment.
constexpr int pickup_stride = 2;
constexpr int spawn_stride = 8;
constexpr int team_count_stride = 8;
/// A sound is misplaced by up to this much, and by this share of its distance.
constexpr float hearing_blur = 1.5F;
constexpr float hearing_blur_share = 0.12F;
/// A hit tells only the way to its source, so the source is supposed to be this far off.
constexpr float supposed_attacker_range = 12;

/// Of each kind. Nobody takes in a whole crowd at a glance.
constexpr int most_walkers_seen = 10;

std::size_t slot_of(Tick tick) { return std::size_t(tick) % PerceptionHistory::kept_ticks; }

}  // namespace

void PerceptionHistory::record(const World& world) {
  const WorldState& state = world.state();
  TickRecord& record = ticks_[slot_of(state.tick())];
  record.map_state = state.map_state;
  record.players.resize(state.players.size());
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    record.players[seat] = {
        {seat, false, lookahead::visible_part(player.body), player.input.aim,
         player.vitals.shield_ticks > 0, player.vitals.power_ticks > 0, false, player.loadout.held},
        player.team,
        player.present,
        player.present && player.alive && !player.spectating,
        player.identity.bot};
  }
  for (const Flag& flag : state.flags) {
    if (flag.place == FlagPlace::carried) record.players[flag.carrier].looks.carrying = true;
  }
  record.projectiles = state.projectiles;
  record.pickups_ready_at = state.pickups_ready_at;
  record.flags = state.flags;
  record.walkers.clear();
  for (int index = 0; index < int(state.walkers.size()); ++index) {
    const Walker& walker = state.walkers[index];
    if (walker.kind == WalkerKind::none) continue;
    record.walkers.push_back({walker_id(index), walker.kind == WalkerKind::zombie,
                              walker.input.panicking, lookahead::visible_part(walker.body)});
  }
  record.events.assign(world.events().begin(), world.events().end());
}

const PerceptionHistory::TickRecord* PerceptionHistory::at(Tick tick) const {
  const TickRecord& record = ticks_[slot_of(tick)];
  return record.map_state.tick == tick ? &record : nullptr;
}

/// Where the bot was in a past record, and what it could see from there.
class Senses::Viewpoint {
 public:
  Viewpoint(const Terrain& ground, const PerceptionHistory::TickRecord& then, Seat seat)
      : terrain(ground),
        record(then),
        own(then.players[seat]),
        eye(own.looks.body.centre()),
        view_(view_box(ground.map(), eye, own.looks.aim)) {}

  bool sees(Vec2 point) const {
    return view_.contains(point) && terrain.clear_line(eye, point, record.map_state);
  }
  /// Whether it was on the screen. The flash of a shot shows even from behind cover.
  bool in_view(Vec2 point) const { return view_.contains(point); }
  /// Of something the size of a body or an item.
  bool sees_standing(Vec2 feet) const { return sees(body_box(feet).centre()); }
  /// Of a box that may itself stop the line of sight.
  bool sees_box(const Box& box) const { return sees(box.grown(0.1F).nearest(eye)); }
  bool is_ally(Seat seat) const {
    return own.team != Team::none && seat >= 0 && seat < int(record.players.size()) &&
           record.players[seat].team == own.team;
  }

  const Terrain& terrain;
  const PerceptionHistory::TickRecord& record;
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
  saw_wave_ = false;
  // Usually one record; none or several just after the reaction time has changed.
  while (heard_until_ < world.state().tick() - reaction_ticks) {
    const PerceptionHistory::TickRecord* record = past.at(++heard_until_);
    if (record == nullptr || seat_ >= int(record->players.size())) continue;
    const bool looking = (heard_until_ + seat_) % vision_ticks == 0;
    if (!looking && record->events.empty()) continue;
    const Viewpoint from(*world.terrain(), *record, seat_);
    for (const Event& event : record->events) hear(from, event);
    if (!looking) continue;
    vision(from);
    if (!record->flags.empty() && looks_ % team_count_stride == 1) count_team(world.state());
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
  if (const Racer* racer = state.racer(seat_)) {
    self.map_state.touched = racer->touched;
    observation_.run = {map_state_of(state, seat_).tick, racer->next_checkpoint,
                        racer->stage == RunStage::finished};
  }
  observation_.vitals = player.vitals;
  observation_.playing = player.alive && !player.spectating && state.phase != Phase::countdown &&
                         !is_finished(state.phase) && state.tick() >= state.round.starts_at;
  observation_.life = player.life;
  observation_.team = player.team;
  observation_.landing = state.outbreak.helicopter.open_landing();
  observation_.boarding = state.outbreak.helicopter.status == Helicopter::Status::boarding;
  observation_.zone = state.round.under_way() ? std::optional(state.round.zone) : std::nullopt;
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
  const auto note_seen = [&](PerceivedEvent::Kind kind) {
    if (!by_enemy || !from.in_view(event.position)) return;
    events.push_back(
        {.kind = kind, .tick = event.tick, .actor = event.actor, .weapon = event.weapon});
  };
  switch (event.kind) {
    case EventKind::reload_started:
      note_seen(PerceivedEvent::Kind::reload);
      break;
    case EventKind::fired:
      note_seen(PerceivedEvent::Kind::shot);
      [[fallthrough]];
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
      if (event.actor == seat_ && event.target != seat_) {
        events.push_back({.kind = PerceivedEvent::Kind::hit,
                          .tick = event.tick,
                          .target = event.target,
                          .damage = event.amount});
      }
      if (event.target == seat_ && by_enemy && event.cause == Cause::weapon) {
        events.push_back({PerceivedEvent::Kind::hurt, event.tick,
                          from.eye - direction(event.aim) * supposed_attacker_range});
      }
      break;
    case EventKind::picked_up:
      if (const Pickup& pickup = from.terrain.map().pickups[event.amount];
          event.actor == seat_ || from.sees_standing(pickup.position) ||
          (pickup.kind == PickupKind::powerup && within_hearing(from.eye, pickup.position))) {
        events.push_back(
            {.kind = PerceivedEvent::Kind::taken, .tick = event.tick, .pickup = event.amount});
      }
      break;
    case EventKind::died:
      events.push_back({PerceivedEvent::Kind::death, event.tick, {}, event.actor, event.target});
      break;
    case EventKind::walker_died:
    case EventKind::civilian_rescued:
      if (from.in_view(event.position)) {
        events.push_back(
            {PerceivedEvent::Kind::walker_gone, event.tick, {}, no_seat, event.target});
      }
      break;
    case EventKind::flag_captured:
      events.push_back({PerceivedEvent::Kind::capture, event.tick, {}, event.actor});
      break;
    case EventKind::emote:
      saw_wave_ |= Emote(event.amount) == Emote::wave && !from.record.players[event.actor].bot &&
                   from.sees(event.position);
      break;
    default:
      break;
  }
}

void Senses::vision(const Viewpoint& from) {
  brain::Vision& seen = observation_.vision;
  observation_.vision_updated = true;
  ++looks_;
  seen.tick = from.record.map_state.tick;
  seen.eye = from.eye;
  seen.players.clear();
  for (const PerceptionHistory::PlayerRecord& other : from.record.players) {
    if (&other == &from.own || !other.alive || !from.sees(other.looks.body.centre())) continue;
    seen.players.push_back(other.looks);
    seen.players.back().ally = from.is_ally(other.looks.seat);
  }
  seen.projectiles.clear();
  for (const Projectile& shot : from.record.projectiles) {
    // Nobody follows each bolt of a blaster.
    const bool heavy = spec(shot.weapon).explosion_radius > 0;
    if (heavy && shot.owner != seat_ && from.sees(shot.position)) seen.projectiles.push_back(shot);
  }
  see_walkers(from);
  see_places(from);
  see_switches(from);
  follow_flags(from);
}

void Senses::see_walkers(const Viewpoint& from) {
  std::vector<brain::SeenWalker>& seen = observation_.vision.walkers;
  seen.clear();
  std::vector<std::pair<float, const brain::SeenWalker*>> by_range;
  for (const brain::SeenWalker& walker : from.record.walkers) {
    const Vec2 centre = walker.body.centre();
    if (from.in_view(centre)) by_range.emplace_back(distance(from.eye, centre), &walker);
  }
  std::ranges::sort(by_range);
  std::array<int, 2> counts{};
  for (const auto& [range, walker] : by_range) {
    int& count = counts[int(walker->zombie)];
    if (count == most_walkers_seen || !from.sees(walker->body.centre())) continue;
    ++count;
    seen.push_back(*walker);
  }
}

void Senses::see_places(const Viewpoint& from) {
  const Map& map = from.terrain.map();
  const std::vector<Tick>& ready_at = from.record.pickups_ready_at;
  std::vector<brain::PlaceSighting>& places = observation_.vision.places;
  places.clear();
  const auto look_at = [&](int first, int end, int stride) {
    for (int place = first + looks_ % stride; place < end; place += stride) {
      if (!from.sees_standing(brain::place_position(map, place))) continue;
      places.push_back(
          {place, place < int(ready_at.size()) && ready_at[place] <= from.record.map_state.tick});
    }
  };
  const int pickups = int(map.pickups.size());
  look_at(0, pickups, pickup_stride);
  look_at(pickups, brain::place_count(map), spawn_stride);
}

void Senses::see_switches(const Viewpoint& from) {
  for (const Door& door : from.terrain.map().doors) {
    if (door.switch_index < 0) continue;
    Tick& known = observation_.self.map_state.touched[door.switch_index];
    const Tick touched = from.record.map_state.touched[door.switch_index];
    if (touched > known && is_open(door, from.record.map_state) && from.sees_box(door.box)) {
      known = touched;
    }
  }
}

void Senses::follow_flags(const Viewpoint& from) {
  for (const Flag& flag : from.record.flags) {
    brain::FlagStatus& status =
        flag.team == observation_.team ? observation_.own_flag : observation_.enemy_flag;
    status = {flag.place == FlagPlace::home,
              flag.place == FlagPlace::carried ? flag.carrier : no_seat,
              {}};
    if (!status.home && (from.is_ally(status.carrier) || from.sees_standing(flag.position))) {
      status.position = flag.position;
    }
  }
}

}  // namespace rb::server
