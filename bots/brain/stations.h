// Picks the point that a bot fights from, hides at or runs to, in its character's way.
#pragma once

#include <optional>

#include "bots/brain/situation.h"
#include "bots/tactics/positions.h"
#include "engine/core/random.h"

namespace rb::brain {

enum class Tactic : std::uint8_t { close_in, head_off, skirmish, flank, peek, hide, retreat };

/// How to go about `situation.target` at this moment.
Tactic attack_tactic(const Situation& situation);

/// Where the target will be if it keeps going, by the time that the bot could be there.
Vec2 heading_of(const Situation& situation, const Track& target);

/// The players lately seen, nearest first, but for the one in seat `except`.
std::vector<tactics::Shooter> known_shooters(const Situation& situation, bool allies, Seat except);

class Stations {
 public:
  explicit Stations(std::uint64_t seed) : random_(seed) {}

  /// Against `situation.target`.
  nav::NodeId pick(const Situation& situation, Tactic tactic);
  /// A point near `post` that overlooks it; the post's own while the bot is far away.
  nav::NodeId guard(const Situation& situation, Vec2 post, float range);

  /// The points last weighed, for the inspector.
  std::span<const tactics::RatedPoint> rated() const { return rated_; }
  void forget() { rated_.clear(); }

 private:
  nav::NodeId best_rated(const Situation& situation, bool must_move);

  Random random_;
  std::vector<tactics::RatedPoint> rated_;
};

}  // namespace rb::brain
