#include "bots/brain/dodge_lead.h"

#include <limits>

#include "bots/lookahead/forecast.h"

namespace rb::brain {
namespace {

constexpr int no_dodge = std::numeric_limits<int>::max();
/// Even the most restless player sometimes carries on.
constexpr float likeliest_timing = 0.45F;
/// One shot is supposed to hit the outcomes within this many half bodies of the middle one.
constexpr float group_width = 2.2F;
/// An outcome behind cover keeps this share of its chance, so that the aim has one to follow.
constexpr float covered_share = 0.05F;

struct Timing {
  int tick = no_dodge;
  float chance = 0;
};

/// No dodge, an early one and a later one. One in the last third of the time comes too late to
/// matter.
std::array<Timing, 3> timings(float rate, int ticks) {
  const float each = std::min(rate * float(ticks) / 3, likeliest_timing);
  return {{{no_dodge, 1 - 2 * each}, {ticks / 6, each}, {ticks / 2, each}}};
}

struct Outcome {
  Intercept intercept;
  float chance = 0;
};

struct SimulatedDodge {
  Intercept end;
  int able_ticks = 0;  ///< On which the vertical dodge was possible.
};

/// `vertical_at` counts only the ticks on which that dodge is possible.
SimulatedDodge simulate_dodge(const Track& target, int ticks, int turn_at, int vertical_at,
                              const Terrain& terrain, Surroundings& around) {
  Body body = target.body;
  const Dodge vertical = vertical_dodge(body);
  const Buttons steady = lookahead::carrying_on(body).buttons;
  body.jump_rising = body.jump_held = vertical == Dodge::cut_jump;
  Vec2 drift;
  int able_ticks = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    Buttons buttons = steady;
    if (tick >= turn_at && (steady & (button::left | button::right)) != 0) {
      buttons ^= button::left | button::right;
    }
    able_ticks += int(vertical != Dodge::jump || body.grounded());
    const bool dodged = able_ticks > vertical_at;
    if (vertical == Dodge::let_go && dodged) buttons &= Buttons(~button::hook);
    if (vertical != Dodge::let_go && dodged == (vertical == Dodge::jump)) buttons |= button::jump;
    around.map_state.tick = target.seen_at + tick;
    const Body next = step(body, {buttons}, terrain, around);
    if (next.life_state != LifeState::alive) break;
    drift = next.position - body.position;
    body = next;
  }
  return {{body.centre(), drift}, able_ticks};
}

}  // namespace

Intercept lead_dodges(const Track& target, const Habits& habits, Vec2 eye, int flight_ticks,
                      const Terrain& terrain, const MapState& map_state, bool minds_cover) {
  const int ticks = int(map_state.tick - target.seen_at) + flight_ticks;
  Surroundings around{map_state, {}};
  FixedVector<Outcome, 9> outcomes;
  for (const Timing& turn : timings(habits.rate(Dodge::turn), ticks)) {
    const std::size_t steady = outcomes.size();
    int able_ticks = 0;
    for (const Timing& vertical : timings(habits.rate(vertical_dodge(target.body)), ticks)) {
      const float chance = turn.chance * vertical.chance;
      // One who has not landed by then cannot jump, so that outcome is known already.
      if (vertical.tick != no_dodge && vertical.tick >= able_ticks) {
        outcomes[steady].chance += chance;
        continue;
      }
      const SimulatedDodge run =
          simulate_dodge(target, ticks, turn.tick, vertical.tick, terrain, around);
      if (vertical.tick == no_dodge) able_ticks = run.able_ticks;
      outcomes.push_back({run.end, chance});
    }
  }
  for (Outcome& outcome : outcomes) {
    if (minds_cover && !terrain.clear_line(eye, outcome.intercept.point, map_state))
      outcome.chance *= covered_share;
  }

  const Vec2 line = normalised(outcomes[0].intercept.point - eye);
  const float reach = lookahead::half_size_across(line) * group_width;
  // Each outcome is tried as the middle of a group, and the aim goes to the likeliest group's mean.
  Outcome best{outcomes[0].intercept};
  for (const Outcome& middle : outcomes) {
    Outcome group;
    for (const Outcome& other : outcomes) {
      if (std::abs(cross(line, other.intercept.point - middle.intercept.point)) > reach) continue;
      group.intercept.point += other.intercept.point * other.chance;
      group.intercept.drift += other.intercept.drift * other.chance;
      group.chance += other.chance;
    }
    if (group.chance <= best.chance) continue;
    best = {{group.intercept.point / group.chance, group.intercept.drift / group.chance},
            group.chance};
  }
  return best.intercept;
}

}  // namespace rb::brain
