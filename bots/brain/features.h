// The parts of a brain that can be switched off, to measure what each is worth.
#pragma once

namespace rb::brain {

struct Features {
  /// It breaks sight to reload or when outgunned, and fires as it comes out again.
  bool cover = true;
  /// It reads where others aim, to keep out of the way and to choose its target. It minds others
  /// than that target, and aims at corners.
  bool firing_lines = true;
  /// It avoids projectiles, and moves so as to be hard to lead.
  bool dodging = true;
  /// Without it a bot only runs at whoever it knows of, and shoots.
  bool deciding = true;
  bool shooting = true;

  static constexpr Features run_and_shoot() { return {false, false, false, false, true}; }
};

}  // namespace rb::brain
