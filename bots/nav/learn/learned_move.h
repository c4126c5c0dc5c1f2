// A move that a player was seen to make, and the file that keeps those that bots have taken up.
#pragma once

#include "bots/nav/floors.h"
#include "bots/nav/program.h"
#include "engine/core/bytes.h"
#include "game/movement/step.h"
#include "game/weapons/loadout.h"

namespace rb::nav {

inline constexpr std::size_t max_learned_moves = 64;

/// Only the buttons and where they began are kept, so that it can be judged again under another
/// tuning.
struct LearnedMove {
  Vec2 from;
  int run = 0;
  Tick tick = 0;
  std::vector<ButtonHold> program;

  friend bool operator==(const LearnedMove&, const LearnedMove&) = default;
};

Bytes encode_learned_moves(std::span<const LearnedMove> learned_moves);
/// Throws Error when the bytes are damaged, or of a later version.
std::vector<LearnedMove> decode_learned_moves(ByteSpan bytes);

/// Follows one player's buttons from take-off to landing.
class MoveRecorder {
 public:
  /// Takes the body, loadout and tick before a step, and the step's input. Returns a move that has
  /// just ended. Of all shots, only a move's first rocket is recorded.
  std::optional<LearnedMove> watch(const Body& body, const Loadout& loadout, Input input, Tick tick,
                                   const Floors& floors);

 private:
  std::optional<LearnedMove> learned_move_;
  Tick last_tick_ = never;
  Tick fired_at_ = never;
  bool flew_ = false;
};

}  // namespace rb::nav
