// Short scripted opponents for instagib. They never read the map, and they lead their shots.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/random.h"
#include "game/movement/step.h"

namespace rb::tool {

enum class ScriptKind : std::uint8_t {
  stand,    ///< Never moves.
  shuffle,  ///< Steps left and right at random, and hops.
  charge,   ///< Runs at the enemy, or roams, jumping whatever is in the way.
  hang,     ///< Hooks the ceiling and stays there.
};
inline constexpr auto script_names =
    std::to_array<std::string_view>({"stand", "shuffle", "charge", "hang"});

struct ScriptBody {
  Seat seat = no_seat;
  Vec2 feet;
  Vec2 velocity;
  bool grounded = false;
  bool hooked = false;
  bool shielded = false;
};

/// The parts of an agent's line that a script reads.
struct ScriptView {
  Tick tick = 0;
  Tick seen = 0;
  bool alive = false;
  bool loaded = false;  ///< Whether a shot can leave on the coming tick.
  Aim aim;
  ScriptBody self;
  std::vector<ScriptBody> enemies;
  std::optional<Vec2> noise;
};

class Script {
 public:
  /// `turn_rate` is in tenths of a degree a tick.
  Script(ScriptKind kind, int turn_rate, std::uint64_t seed)
      : kind_(kind), turn_rate_(turn_rate), random_(seed) {}

  Input play(const ScriptView& view);
  /// Reads the first line of the agent protocol, then answers the others until the input ends.
  static void run_as_agent(ScriptKind kind, std::uint64_t seed);

 private:
  Vec2 lead(const ScriptBody& enemy, Tick ticks) const;
  Buttons shuffle(const ScriptView& view);
  Buttons roam(const ScriptView& view, const ScriptBody* enemy);
  Input find_ceiling(const ScriptView& view);

  ScriptKind kind_;
  int turn_rate_;
  Random random_;
  std::array<std::optional<float>, max_seats> floors_;  ///< The y at which each seat last stood.
  std::optional<Vec2> watched_;
  int side_ = 1;
  Tick turns_at_ = 0;
  Tick jumps_until_ = 0;
  int blocked_ticks_ = 0;
  int hook_ticks_ = 0;
};

}  // namespace rb::tool
