// A move that a player was seen to make, and the file that keeps those that bots have taken up.
#pragma once

#include "bots/nav/floors.h"
#include "bots/nav/program.h"
#include "engine/core/bytes.h"
#include "game/movement/step.h"

namespace rb::nav {

inline constexpr std::size_t max_learned_moves = 64;

/// Only buttons and where they began, so that it can be judged again under another tuning.
struct Trick {
  Vec2 from;
  int run = 0;
  Tick tick = 0;
  std::vector<Stretch> program;

  friend bool operator==(const Trick&, const Trick&) = default;
};

Bytes encode_tricks(std::span<const Trick> tricks);
/// Throws Error when the bytes are damaged, or of a later version.
std::vector<Trick> decode_tricks(ByteSpan bytes);

/// Follows one player's buttons from take-off to landing.
class TrickSpotter {
 public:
  /// Takes the body and tick before a step, and its input. Returns a move that has just ended.
  std::optional<Trick> watch(const Body& body, Input input, Tick tick, const Floors& floors);

 private:
  std::optional<Trick> trick_;
  Tick last_tick_ = never;
  bool flew_ = false;
};

}  // namespace rb::nav
