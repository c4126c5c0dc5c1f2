#include "bots/tactics/travel_field.h"

#include <algorithm>

namespace rb::tactics {
namespace {

/// It is filled this far past the bot, since the look-ahead also tries moving away.
constexpr int margin = 32 * TravelCosts::per_tick;

}  // namespace

void TravelField::set_goal(const TravelGrid& grid, Vec2 goal, Vec2 feet, bool swinging) {
  own_.set_goal(grid, goal, feet, swinging);
  goal_ = goal;
  shared_ = nullptr;
  limit_ = TravelCosts::no_cost;
}

void TravelField::share_goal(TravelCosts& costs, Vec2 goal) {
  goal_ = goal;
  shared_ = &costs;
  limit_ = 0;
}

bool TravelField::extend_to(Vec2 feet) {
  const int cost = (shared_ != nullptr ? *shared_ : own_).extend_to(feet, margin);
  limit_ = std::clamp(cost + margin, limit_, TravelCosts::no_cost);
  return cost != TravelCosts::no_cost;
}

float TravelField::ticks(Vec2 feet) const {
  // The estimate of a cell belongs to feet that are three quarters of the way down it.
  const Vec2 place = feet + Vec2{0.5F, 0.25F};
  const int x = int(place.x);
  const int y = int(place.y);
  const Vec2 share = place - Vec2{float(x), float(y)};
  const TravelCosts& costs = shared_ != nullptr ? *shared_ : own_;
  float sum = 0;
  float weights = 0;
  const auto add = [&](int dx, int dy, float weight) {
    const int cost = costs.cost_at({x - 1 + dx, y - 1 + dy});
    if (cost >= limit_) return;
    sum += float(cost) * weight;
    weights += weight;
  };
  add(0, 0, (1 - share.x) * (1 - share.y));
  add(1, 0, share.x * (1 - share.y));
  add(0, 1, (1 - share.x) * share.y);
  add(1, 1, share.x * share.y);
  return weights > 0 ? sum / weights / TravelCosts::per_tick : unreached;
}

Vec2 TravelField::downhill(Vec2 feet) const {
  constexpr float step = 2;
  constexpr float slant = step * 0.7071F;
  constexpr std::array<Vec2, 8> ways{{{step, 0},
                                      {-step, 0},
                                      {0, step},
                                      {0, -step},
                                      {slant, slant},
                                      {slant, -slant},
                                      {-slant, slant},
                                      {-slant, -slant}}};
  const float here = ticks(feet);
  Vec2 sum;
  for (const Vec2 way : ways) sum += way * std::clamp(here - ticks(feet + way), 0.0F, 12.0F);
  return normalised(sum);
}

}  // namespace rb::tactics
