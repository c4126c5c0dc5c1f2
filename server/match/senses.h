// Builds a bot's Observation: its own body now, and what a player in its place saw and heard a
// reaction time ago. Nothing else about the world reaches a brain.
#pragma once

#include <array>
#include <vector>

#include "bots/brain/observation.h"
#include "game/world/world.h"

namespace rb::server {

/// The last half second of a match, shared by all its bots' senses.
class PerceptionHistory {
 public:
  static constexpr int kept_ticks = 32;

  struct PlayerRecord {
    brain::SeenPlayer looks;
    Team team = Team::none;
    bool present = false;
    bool alive = false;
    bool bot = false;
  };
  struct TickRecord {
    MapState map_state{.tick = never};
    std::vector<PlayerRecord> players;  ///< By seat.
    std::vector<Projectile> projectiles;
    std::vector<Tick> pickups_ready_at;
    std::vector<Flag> flags;
    std::vector<Event> events;
    std::vector<brain::SeenWalker> walkers;
  };

  /// Call it after every tick of the world.
  void record(const World& world);
  /// Null for a tick that was not recorded, or no longer is.
  const TickRecord* at(Tick tick) const;

 private:
  std::array<TickRecord, kept_ticks> ticks_;
};

class Senses {
 public:
  /// Ticks between one bot's looks; bots in neighbouring seats take turns.
  static constexpr int vision_ticks = 3;

  /// It perceives nothing from before `since`.
  Senses(Seat seat, Tick since) : seat_(seat), heard_until_(since) {}

  /// Call it on every tick. `reaction_ticks` is below PerceptionHistory::kept_ticks.
  const brain::Observation& observe(const World& world, const PerceptionHistory& past,
                                    int reaction_ticks);
  const brain::Observation& last() const { return observation_; }
  /// Whether the last `observe` saw a human wave. A brain is not told, so it cannot affect play.
  bool saw_wave() const { return saw_wave_; }

 private:
  class Viewpoint;

  void feel(const World& world);
  void hear(const Viewpoint& from, const Event& event);
  void vision(const Viewpoint& from);
  void see_walkers(const Viewpoint& from);
  void see_places(const Viewpoint& from);
  void see_switches(const Viewpoint& from);
  void follow_flags(const Viewpoint& from);
  void count_team(const WorldState& state);

  Seat seat_;
  Tick heard_until_;
  int looks_ = 0;
  bool saw_wave_ = false;
  brain::Observation observation_;
};

}  // namespace rb::server
