// Picks the point that a bot fights from, hides at or runs to, in its character's way.
#pragma once

#include <optional>

#include "bots/brain/brain_context.h"
#include "bots/tactics/positions.h"
#include "engine/core/random.h"

namespace rb::brain {

enum class Tactic : std::uint8_t {
  close_in,
  head_off,
  skirmish,
  flank,
  peek,
  hide,
  retreat,
  freeze
};

/// How to go about `context.target` at this moment.
Tactic attack_tactic(const BrainContext& context);

/// Whether it is a sniper at its work, far enough from its target to keep its feet on the ground.
bool holds_a_line(const BrainContext& context, Tactic tactic);

/// Tiles from its target that the bot would like to be.
float fighting_range(const BrainContext& context);

/// Where the target will be if it keeps going, by the time that the bot could be there.
Vec2 heading_of(const BrainContext& context, const Track& target);

/// The players lately seen, nearest first, but for the one in seat `except`.
std::vector<tactics::Shooter> known_shooters(const BrainContext& context, bool allies, Seat except);

class PositionPicker {
 public:
  explicit PositionPicker(std::uint64_t seed) : random_(seed) {}

  /// Against `context.target`.
  nav::NodeId pick(const BrainContext& context, Tactic tactic);
  /// A point near `post` that overlooks it; the post's own while the bot is far away.
  nav::NodeId guard(const BrainContext& context, Vec2 post, float range);

  /// The points last weighed, for the inspector.
  std::span<const tactics::RatedNode> rated() const { return rated_; }
  void forget() { rated_.clear(); }

 private:
  nav::NodeId best_rated(const BrainContext& context, bool must_move);

  Random random_;
  std::vector<tactics::RatedNode> rated_;
};

}  // namespace rb::brain
