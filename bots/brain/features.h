// The parts of a brain that can be switched off, to measure what each is worth.
#pragma once

namespace rb::brain {

struct Features {
  bool cover = true;
  bool firing_lines = true;  ///< Routes avoid them.
  bool dodging = true;
  /// Without it a bot only runs at whoever it knows of, and shoots.
  bool deciding = true;
  bool shooting = true;
  /// Without it a bot moves as those of release 0.1 did.
  bool lookahead = true;

  static constexpr Features run_and_shoot() { return {false, false, false, false, true}; }
};

}  // namespace rb::brain
