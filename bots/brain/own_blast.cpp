#include "bots/brain/own_blast.h"

#include <algorithm>
#include <array>

#include "bots/lookahead/death_risk.h"
#include "bots/lookahead/rough_forecast.h"

namespace rb::brain {
namespace {

/// In tiles a second, from a blast that is nearly, but not quite, on top of the bot.
constexpr float usual_shove = 15;
constexpr int close_shot_ticks = 4;
constexpr int recent_sighting_ticks = to_ticks(0.3);
/// An enemy may be this much nearer than it seems, for each tick of the bot's reaction time.
constexpr float doubt_per_tick = 0.25F;

/// Whether the shot meets ground within `range`, after the bot has flown on for `seconds`.
bool ground_within(const BrainContext& context, Vec2 way, float range, float seconds) {
  const Observation& now = context.now;
  const float flown = std::max(dot(now.self.body.velocity, way), 0.0F) * seconds;
  return !context.terrain().clear_line(now.eye(), now.eye() + way * (range + flown),
                                       now.self.map_state);
}

bool enemy_within(const BrainContext& context, float range) {
  const Observation& now = context.now;
  const Vec2 eye = now.eye() + now.self.body.velocity * (close_shot_ticks * tick_seconds);
  return std::ranges::any_of(context.memory.tracks(), [&](const Track& track) {
    if (track.ally || context.age(track.seen_at) > recent_sighting_ticks) return false;
    lookahead::RoughForecast forecast(track.body, track.seen_at, context.tactical_map.grid());
    return distance(forecast.centre_at(now.tick() + close_shot_ticks), eye) < range;
  });
}

bool shove_could_kill(const BrainContext& context, Vec2 way) {
  const tactics::TravelGrid& grid = context.tactical_map.grid();
  const Body shoved = pushed(context.now.self.body, way * -usual_shove);
  // A blast beside the bot shoves it another way, so any hazard near its path counts.
  const auto by_hazard = [&](float seconds) {
    return grid.is(tactics::cell::near_hazard, shoved.position + shoved.velocity * seconds);
  };
  return std::ranges::any_of(std::array{0.0F, 0.1F, 0.2F, 0.3F}, by_hazard) ||
         lookahead::death_risk(shoved, context.now.tick(), context.map(), grid) > 0;
}

}  // namespace

bool endangers_self(const BrainContext& context, Aim aim) {
  const float radius = spec(context.now.self.loadout.held).explosion_radius;
  if (radius == 0) return false;
  const Vec2 way = direction(aim);
  if (ground_within(context, way, radius, 0.12F)) return true;
  if (!shove_could_kill(context, way)) return false;
  const float wide = radius + doubt_per_tick * float(context.skill.reaction_ticks);
  return ground_within(context, way, wide, 0.2F) || enemy_within(context, wide);
}

}  // namespace rb::brain
