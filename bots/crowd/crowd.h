// What the civilians and zombies of an outbreak want, and the buttons that they press to get it.
#pragma once

#include "bots/crowd/path_follower.h"
#include "engine/core/random.h"

namespace rb::crowd {

/// All that walkers are told.
struct CrowdView {
  std::span<const Walker> walkers;
  std::span<const Vec2> players;  ///< The feet of the living.
  MapState map_state;
  std::optional<Vec2> landing;  ///< Of a helicopter that is coming or boarding.
};

class Crowd {
 public:
  /// `hunt` is the chance that a zombie's next decision is to hunt.
  Crowd(std::shared_ptr<const WalkGraph> graph, float hunt, std::uint64_t seed)
      : graph_(std::move(graph)), hunt_(hunt), random_(seed) {}

  /// One input for each walker. The result lasts until the next call.
  std::span<const WalkerInput> steer(const CrowdView& view);

 private:
  enum class Intent : std::uint8_t { pause, wander, flee, board, hunt };

  struct WalkerAi {
    WalkerKind kind = WalkerKind::none;
    Intent intent = Intent::pause;
    Destination destination;
    Tick until = never;  ///< When it gives up, or its pause ends.
    int prey = -1;       ///< The index of the civilian that it hunts.
    PathFollower follower;
  };

  void sort_walkers(const CrowdView& view);
  void set_out(WalkerAi& ai, Intent intent, Place place, Gait gait, Tick now);
  void pause(WalkerAi& ai, Tick now);
  void wander(WalkerAi& ai, Gait gait, Tick now);

  std::optional<Vec2> frightening_zombie(const Body& body, const MapState& map_state) const;
  void flee(WalkerAi& ai, Vec2 feet, Vec2 zombie, Tick now);
  void think_as_civilian(WalkerAi& ai, const Body& body, const CrowdView& view);

  bool hunt(WalkerAi& ai, const CrowdView& view);
  void think_as_zombie(WalkerAi& ai, const Body& body, const CrowdView& view);

  std::shared_ptr<const WalkGraph> graph_;
  float hunt_;
  Random random_;
  std::vector<WalkerAi> ais_;
  std::vector<WalkerInput> inputs_;
  std::vector<int> civilians_;  ///< Their indices.
  std::vector<Vec2> zombies_;   ///< Their feet, from left to right.
};

}  // namespace rb::crowd
