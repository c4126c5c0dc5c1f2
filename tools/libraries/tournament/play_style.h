// How a player moves and fires, as numbers that an onlooker could take from a trace.
#pragma once

#include <array>
#include <string_view>

#include "tools/libraries/tournament/trace_measures.h"

namespace rb::tool {

/// Each is a mean, over living ticks unless it says otherwise. Distances are tiles.
enum class StyleFeature : std::uint8_t {
  speed,
  still,
  airborne,
  on_rope,
  takeoffs,       ///< In a second.
  reversals,      ///< Of its sideways direction, in a second.
  travel,         ///< From where it was three seconds earlier.
  enemy_range,    ///< To the nearest enemy, as are the next five.
  enemy_near,     ///< Share of the time within 8 tiles.
  closing,        ///< Its speed toward an enemy in view range.
  closing_near,   ///< The same within 10 tiles.
  closing_faced,  ///< The same while that enemy aims its way, less that while it does not.
  height,         ///< Above that enemy.
  shots,          ///< In a second. The rest are means over shots.
  firing_range,   ///< To the enemy nearest to the line of fire.
  firing_speed,
  firing_height,
  from_behind,  ///< Share at a target that aims the other way.
  from_ahead,   ///< The target's speed toward the shooter.
  shotgun,
  explosives,
  railgun,
};
inline constexpr auto style_feature_names = std::to_array<std::string_view>(
    {"speed",      "still",       "airborne",     "on_rope",      "takeoffs",      "reversals",
     "travel",     "enemy_range", "enemy_near",   "closing",      "closing_near",  "closing_faced",
     "height",     "shots",       "firing_range", "firing_speed", "firing_height", "from_behind",
     "from_ahead", "shotgun",     "explosives",   "railgun"});

class PlayStyle {
 public:
  /// Measures one seat through a whole trace.
  PlayStyle(const MatchTrace& trace, Seat seat);

  /// The sum of the feature's samples, and their number.
  const Share& samples(StyleFeature feature) const { return samples_[std::size_t(feature)]; }
  /// The mean of each feature, in order; 0 for one with no samples.
  std::vector<double> means() const;

 private:
  void sample(StyleFeature feature, double value);
  void sample_movement(const MatchTrace& trace, int index, Seat seat);
  void sample_spacing(std::span<const TraceRow> rows, const TraceRow& self);
  void sample_shot(std::span<const TraceRow> rows, const TraceRow& self);

  std::array<Share, style_feature_names.size()> samples_{};
  Share closing_unfaced_;
  int side_ = 0;
  int living_ticks_ = 0;  ///< Of its present life.
};

}  // namespace rb::tool
