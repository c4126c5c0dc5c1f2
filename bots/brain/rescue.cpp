#include "bots/brain/rescue.h"

#include <algorithm>

namespace rb::brain {
namespace {

constexpr int zombie_memory_ticks = to_ticks(3);
/// A civilian further than this from a zombie does not make it more urgent.
constexpr float menace_range = 12;
constexpr float menace_weight = 1.5F;
/// Another zombie must be this many tiles more urgent for the bot to turn to it.
constexpr float loyalty_tiles = 5;
constexpr float shooting_range = 8;
constexpr float biting_range = 4;
constexpr float longest_shift_seconds = 3;
constexpr int stand_ticks = to_ticks(0.7);

/// One bot in this many guards the landing place, and the others go looking for zombies.
constexpr int guard_stride = 2;
constexpr float patrol_range = 5;
constexpr int patrol_ticks = to_ticks(2);
constexpr float ladder_range = 1.5F;
/// A civilian nearer than this to the landing place needs no help.
constexpr float least_haul_range = 4;
constexpr int longest_haul_ticks = to_ticks(1.6);
constexpr int haul_pause_ticks = to_ticks(0.5);

Track track_of(const SeenWalker& walker, Tick tick) {
  Track track{{.seat = walker.id, .body = walker.body}};
  track.seen_at = track.camping_since = tick;
  track.in_sight = true;
  track.camp = walker.body.position;
  return track;
}

float nearest_walker(const Vision& vision, Vec2 point, bool zombie, float limit) {
  for (const SeenWalker& walker : vision.walkers) {
    if (walker.zombie == zombie) limit = std::min(limit, distance(point, walker.body.position));
  }
  return limit;
}

/// A point soon reached that has a line to the zombie, and is out of every zombie's reach.
Vec2 firing_point(const BrainContext& context, Vec2 zombie) {
  const tactics::TacticalMap& map = context.tactical_map;
  const nav::NodeId watched = context.graph().locate(zombie);
  Vec2 best = map.position(watched);
  float least = 1000;
  for (const tactics::SightLine& line : map.sight_lines(watched)) {
    const float seconds = map.seconds(context.node, line.node);
    if (seconds > longest_shift_seconds || !map.restful(line.node)) continue;
    const Vec2 point = map.position(line.node);
    const float room = nearest_walker(context.now.vision, point, true, biting_range);
    const float cost = 8 * seconds + std::abs(distance(point, zombie) - shooting_range) +
                       10 * (biting_range - room);
    if (cost < least) {
      least = cost;
      best = point;
    }
  }
  return best;
}

/// Until the helicopter is there, a guard walks up and down the floor where it will land.
Vec2 patrol_point(const BrainContext& context) {
  const Vec2 landing = *context.now.landing;
  const int floor = context.graph().floors().below(landing);
  if (floor == nav::no_floor) return landing;
  const float side =
      (context.now.tick() / patrol_ticks + context.match_info.seat / guard_stride) % 2 == 0 ? 1
                                                                                            : -1;
  return context.graph().floors()[floor].nearest_spot(landing.x + side * patrol_range);
}

bool safe_to_haul(const BrainContext& context, Vec2 civilian) {
  const tactics::TravelGrid& grid = context.tactical_map.grid();
  return std::ranges::none_of(std::array{0.2F, 0.4F, 0.6F, 0.8F}, [&](float share) {
    return grid.is(tactics::cell::over_death, mix(context.now.feet(), civilian, share));
  });
}

}  // namespace

void RescuePlanner::choose_zombie(const Observation& now) {
  const SeenWalker* chosen = nullptr;
  float least = 0;
  for (const SeenWalker& walker : now.vision.walkers) {
    if (!walker.zombie) continue;
    const Vec2 feet = walker.body.position;
    const float cost = distance(now.feet(), feet) +
                       menace_weight * nearest_walker(now.vision, feet, false, menace_range) -
                       (target_ && target_->seat == walker.id ? loyalty_tiles : 0);
    if (chosen != nullptr && cost >= least) continue;
    chosen = &walker;
    least = cost;
  }
  if (chosen != nullptr) target_ = track_of(*chosen, now.vision.tick);
}

void RescuePlanner::watch(const Observation& now) {
  for (const PerceivedEvent& event : now.events) {
    if (event.kind == PerceivedEvent::Kind::walker_gone && target_ &&
        target_->seat == event.target) {
      target_.reset();
    }
  }
  if (hauling() && (!target_ || now.tick() >= haul_ends_)) {
    haul_ends_ = never;
    next_haul_at_ = now.tick() + haul_pause_ticks;
    target_.reset();
  }
  if (!now.vision_updated) return;
  if (target_) {
    const auto seen = std::ranges::find(now.vision.walkers, target_->seat, &SeenWalker::id);
    target_->in_sight = false;
    if (seen != now.vision.walkers.end()) target_ = track_of(*seen, now.vision.tick);
    if (now.vision.tick - target_->seen_at > zombie_memory_ticks) target_.reset();
  }
  if (!hauling()) choose_zombie(now);
}

void RescuePlanner::consider_hauling(const BrainContext& context) {
  const Observation& now = context.now;
  if (!now.boarding || !now.self.body.grounded() || now.tick() < next_haul_at_ ||
      distance(now.feet(), *now.landing) > ladder_range ||
      nearest_walker(now.vision, now.feet(), true, shooting_range) < shooting_range) {
    return;
  }
  for (const SeenWalker& walker : now.vision.walkers) {
    const float range = distance(now.feet(), walker.body.position);
    if (walker.zombie || range < least_haul_range || range > tuning.hook_reach - 1 ||
        !safe_to_haul(context, walker.body.position)) {
      continue;
    }
    target_ = track_of(walker, now.vision.tick);
    haul_ends_ = now.tick() + longest_haul_ticks;
    thrown_ = false;
    return;
  }
}

Buttons RescuePlanner::haul(const BrainContext& context, bool on_target) {
  const Body& body = context.now.self.body;
  const Hook& hook = body.hook;
  if (!thrown_) {
    thrown_ = on_target && hook.state == HookState::stowed;
    return thrown_ ? button::hook : 0;
  }
  const bool holding = hook.state == HookState::flying || hook.state == HookState::in_player;
  // The rope pulls both ways, so it lets go before it is dragged far from the ladder.
  const std::optional<Vec2>& landing = context.now.landing;
  if (!holding || !landing || distance(body.position, *landing) > 2 * ladder_range) {
    haul_ends_ = context.now.tick();
    return 0;
  }
  return button::hook | (hook.caught() ? button::toward(sign(landing->x - body.position.x)) : 0);
}

std::optional<Vec2> RescuePlanner::plan(const BrainContext& context) {
  const Observation& now = context.now;
  if (context.node == nav::no_node) return {};
  if (!hauling()) consider_hauling(context);
  if (hauling()) return now.landing;

  const float room = nearest_walker(now.vision, now.feet(), true, 2 * shooting_range);
  const bool guards = now.landing && context.match_info.seat % guard_stride == 0;
  if (guards && room > shooting_range) return now.boarding ? *now.landing : patrol_point(context);
  if (!target_) return {};
  if (!target_->in_sight) return target_->body.position;
  if (now.tick() >= stand_until_ ||
      nearest_walker(now.vision, *stand_, true, biting_range) < biting_range) {
    stand_ = firing_point(context, target_->body.position);
    stand_until_ = now.tick() + stand_ticks;
  }
  return stand_;
}

}  // namespace rb::brain
