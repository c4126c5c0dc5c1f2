// Runs an outbreak from outside the world: it puts the crowd on the map, raises zombies, calls the
// helicopter and presses the walkers' buttons.
#pragma once

#include "bots/crowd/crowd.h"
#include "game/world/world.h"

namespace rb::server {

class OutbreakDirector {
 public:
  OutbreakDirector(const World& world, std::shared_ptr<const nav::Graph> graph, std::uint64_t seed);

  /// Before each tick, call it and apply the result until it gives nothing.
  std::optional<Command> next_command(const World& world);
  /// Then call this. The result lasts until the next call.
  std::span<const WalkerInput> walker_inputs(const World& world);

  /// Takes over the zombies that are still to rise, when a newer graph replaces that director's.
  void carry_on_from(const OutbreakDirector& earlier) { zombies_due_ = earlier.zombies_due_; }

 private:
  crowd::CrowdView view_of(const WorldState& state);

  std::shared_ptr<const crowd::WalkGraph> graph_;
  Random random_;
  crowd::Crowd crowd_;
  std::vector<Vec2> players_;
  int zombies_due_ = 0;
  int commands_left_ = 0;  ///< In this tick.
  Tick commanded_at_ = never;
};

}  // namespace rb::server
