// How far an enemy who leads an instant shot would miss by, on every tick of a plan.
#pragma once

#include <array>
#include <span>

#include "bots/tactics/travel_grid.h"
#include "game/movement/body.h"

namespace rb::lookahead {

/// A fight is searched in presses of this length.
inline constexpr int fight_press_ticks = 7;

/// The enemy sees a body a good player's reaction time late, and supposes that it carries on. A
/// plan must be judged on every tick: the error changes sign between two dodges, and a search that
/// looks only at the ends of presses puts those moments in between.
class LeadModel {
 public:
  static constexpr int delay_ticks = 13;
  /// A point or an offset for each of two ways to lead a shot. A bot cannot tell which its enemy
  /// uses, so it dodges both.
  struct Leads {
    Vec2 plain;   ///< By speed and gravity, as far as the floor.
    Vec2 expert;  ///< Also round the rope's swing, and along walls and ceilings.
  };
  /// Where the body was, less where it was expected, on each tick of one press.
  using Errors = std::array<Leads, fight_press_ticks>;

  /// Call it for each tick in turn, from `1 - delay_ticks`. The plan's first tick is 1.
  void follow(const Body& body, int tick, const tactics::TravelGrid& grid);

  /// Of the press that has just been followed to its end.
  const Errors& errors() const { return errors_; }
  /// A guess at the next press, if the body, which is at `tick`, moves by `drift` in it.
  Errors coming_errors(const Body& body, int tick, Vec2 drift) const;

 private:
  static std::size_t slot(int tick) { return std::size_t(tick + delay_ticks) % delay_ticks; }

  std::array<Leads, delay_ticks> expected_{};  ///< The feet on each of the next ticks.
  Errors errors_{};
};

/// The chance that a shot along the unit vector `line` hits, when it is fired on any one of the
/// ticks that `errors` are for. `spread` is how far its pellets reach to either side, and
/// `expert_share` is the chance that it is led as an expert would.
float instant_hit_chance(std::span<const LeadModel::Leads> errors, Vec2 line, float spread,
                         float expert_share);

}  // namespace rb::lookahead
