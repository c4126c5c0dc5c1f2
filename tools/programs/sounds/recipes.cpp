// Every sound of the game, as voices.
#include <cmath>

#include "tools/programs/sounds/synth.h"

namespace rb::tool {
namespace {

using enum Timbre;

/// Notes in semitones from A 440, one every `pace` seconds; the last rings on.
std::vector<Voice> tune(Timbre timbre, std::initializer_list<int> notes, float pace, float ring) {
  std::vector<Voice> voices;
  float delay = 0;
  for (const int& note : notes) {
    const float hertz = 440 * std::exp2(float(note) / 12);
    const float seconds = &note == notes.end() - 1 ? ring : std::min(ring, pace * 3);
    voices.push_back({timbre, hertz, hertz, seconds, 0.45F, delay, 0.004F});
    voices.push_back({sine, hertz / 2, hertz / 2, seconds, 0.25F, delay, 0.004F});
    delay += pace;
  }
  return voices;
}

/// The voices, played `count` times, once in each `pace` seconds.
std::vector<Voice> repeated(std::initializer_list<Voice> beat, int count, float pace) {
  std::vector<Voice> voices;
  for (int i = 0; i < count; ++i) {
    for (const Voice& voice : beat) voices.emplace_back(voice).delay += pace * float(i);
  }
  return voices;
}

}  // namespace

std::span<const Recipe> recipes() {
  // clang-format off
  static const std::vector<Recipe> all{
      {"menu_move", 0.14F, {{sine, 900, 760, 0.045F}, {hiss, 3000, 2000, 0.015F, 0.2F}}},
      {"menu_accept", 0.28F, tune(bell, {3, 10}, 0.05F, 0.2F)},
      {"menu_back", 0.22F, tune(bell, {3, -2}, 0.05F, 0.16F)},
      {"menu_refuse", 0.22F, tune(square, {-17, -18}, 0.08F, 0.14F)},
      {"chat", 0.16F, tune(sine, {14, 19}, 0.05F, 0.12F)},
      {"hit_marker", 0.34F, {{bell, 1500, 1400, 0.08F}, {hiss, 4000, 3000, 0.02F, 0.4F}}},
      {"frag", 0.45F, tune(bell, {10, 17, 22}, 0.045F, 0.4F)},
      {"multi_kill", 0.42F, tune(saw, {3, 7, 10, 15, 19}, 0.06F, 0.5F)},
      {"streak", 0.42F, tune(saw, {-2, 5, 10, 10, 17}, 0.09F, 0.6F)},
      {"countdown", 0.32F, tune(square, {0}, 1, 0.22F)},
      {"match_start", 0.42F, tune(square, {0, 7, 12}, 0.012F, 0.7F)},
      {"sudden_death", 0.42F, tune(saw, {-9, -3, -9, -3}, 0.18F, 0.6F)},
      {"victory", 0.45F, tune(saw, {-2, 2, 5, 10, 5, 10, 14}, 0.12F, 1.1F)},
      {"defeat", 0.38F, tune(saw, {-2, -4, -6, -11}, 0.22F, 1)},
      {"flag_taken", 0.38F, tune(square, {5, 12, 5, 12}, 0.08F, 0.25F)},
      {"flag_dropped", 0.32F, tune(square, {7, 3, -2}, 0.08F, 0.25F)},
      {"flag_returned", 0.34F, tune(bell, {0, 5, 9}, 0.09F, 0.4F)},
      {"flag_captured", 0.48F, tune(saw, {3, 7, 10, 15, 10, 15}, 0.09F, 0.8F)},
      {"lead_taken", 0.36F, tune(bell, {3, 10, 15}, 0.08F, 0.5F)},
      {"lead_lost", 0.3F, tune(bell, {8, 3, -1}, 0.1F, 0.45F)},
      {"match_point", 0.42F, repeated({{sine, 95, 42, 0.3F, 1.4F}, {saw, 220, 220, 0.4F, 0.35F}, {saw, 311, 311, 0.4F, 0.3F}}, 2, 0.24F)},
      {"round_start", 0.46F, repeated({{bell, 740, 735, 0.9F}, {sine, 1865, 1860, 0.5F, 0.3F}, {hiss, 4000, 3000, 0.02F, 0.5F}}, 2, 0.17F)},
      {"round_won", 0.42F, tune(saw, {-2, 5, 10, 14}, 0.09F, 0.7F)},
      {"round_lost", 0.34F, tune(saw, {-4, -7, -11}, 0.15F, 0.6F)},
      {"arena_closing", 0.38F, repeated({{saw, 147, 139, 0.6F, 0.7F, 0, 0.05F}, {square, 208, 196, 0.6F, 0.5F, 0, 0.05F}}, 3, 0.42F)},
      {"outside_arena", 0.26F, {{square, 880, 830, 0.1F, 0.6F}, {square, 622, 590, 0.16F, 0.6F, 0.11F}}},
      {"run_start", 0.26F, {{square, 880, 880, 0.2F, 0.5F}, {hiss, 900, 4000, 0.22F, 0.5F, 0, 0.04F}}},
      {"run_restart", 0.22F, {{sine, 900, 240, 0.14F}, {hiss, 3500, 700, 0.12F, 0.4F}}},
      {"checkpoint", 0.36F, tune(bell, {10, 15}, 0.06F, 0.35F)},
      {"split_ahead", 0.38F, tune(bell, {10, 15, 22}, 0.055F, 0.45F)},
      {"split_behind", 0.32F, tune(bell, {10, 6}, 0.08F, 0.35F)},
      {"finish", 0.42F, tune(square, {3, 7, 10, 15}, 0.07F, 0.7F)},
      {"new_best", 0.46F, tune(saw, {3, 7, 10, 15, 10, 15, 19, 22}, 0.075F, 1)},
      {"siren", 0.36F, repeated({{saw, 330, 620, 1.1F, 0.6F, 0, 0.35F}, {square, 620, 370, 0.9F, 0.35F, 0.5F, 0.15F}}, 2, 1)},
      {"radio", 0.26F, {{hiss, 2400, 2200, 0.12F, 0.6F}, {sine, 1320, 1320, 0.1F, 0.7F, 0.1F}, {sine, 1760, 1760, 0.16F, 0.7F, 0.2F}, {hiss, 2000, 2600, 0.1F, 0.4F, 0.34F}}},
      {"boarding", 0.34F, tune(square, {-2, 3, 7}, 0.11F, 0.45F)},
      {"rescued", 0.3F, tune(bell, {15, 19}, 0.05F, 0.22F)},
      {"jump", 0.2F, {{sine, 190, 430, 0.12F, 0.7F}, {hiss, 700, 1800, 0.09F, 0.3F}}},
      {"wall_jump", 0.24F, {{sine, 250, 560, 0.12F, 0.6F}, {noise, 1600, 500, 0.07F, 0.6F}}},
      {"land", 0.42F, {{sine, 130, 48, 0.14F}, {noise, 1100, 200, 0.11F, 0.7F}}},
      {"step", 0.08F, {{noise, 1300, 350, 0.05F}, {sine, 150, 90, 0.04F, 0.5F}}},
      {"jump_pad", 0.4F, {{sine, 110, 760, 0.36F}, {square, 165, 1100, 0.26F, 0.2F}, {hiss, 500, 3500, 0.3F, 0.3F}}},
      {"hook_fire", 0.24F, {{hiss, 1100, 4200, 0.17F, 0.8F, 0, 0.02F}, {sine, 520, 240, 0.04F, 0.5F}}},
      {"hook_catch", 0.34F, {{noise, 3200, 600, 0.06F}, {sine, 240, 110, 0.09F}, {saw, 98, 124, 0.2F, 0.25F, 0.02F}}},
      {"hook_grab", 0.42F, {{sine, 420, 130, 0.12F}, {noise, 1800, 400, 0.07F, 0.7F}, {saw, 150, 230, 0.22F, 0.3F, 0.03F}}},
      {"hook_glance", 0.26F, {{bell, 2350, 2250, 0.22F, 0.6F}, {sine, 3520, 3400, 0.13F, 0.4F}, {hiss, 5000, 4000, 0.02F}}},
      {"blaster", 0.32F, {{saw, 1500, 260, 0.14F, 0.7F}, {sine, 620, 130, 0.11F, 0.7F}, {hiss, 4000, 1500, 0.03F, 0.4F}}},
      {"shotgun", 0.68F, {{noise, 5000, 350, 0.34F, 1.9F}, {sine, 170, 45, 0.2F, 1.5F}, {hiss, 2200, 1400, 0.04F, 0.4F, 0.33F}, {hiss, 1500, 2600, 0.05F, 0.45F, 0.44F}}},
      {"rocket", 0.55F, {{sine, 150, 50, 0.18F, 1.2F}, {noise, 2500, 500, 0.14F}, {hiss, 500, 1900, 0.55F, 0.8F, 0.02F, 0.05F}}},
      {"grenade", 0.52F, {{sine, 330, 85, 0.17F, 1.4F}, {hiss, 800, 350, 0.12F, 0.8F}, {hiss, 2500, 2000, 0.03F, 0.25F, 0.26F}}},
      {"railgun", 0.6F, {{saw, 3000, 130, 0.5F, 0.8F}, {bell, 1250, 880, 0.75F, 0.35F}, {noise, 5000, 900, 0.12F, 1.2F}, {sine, 130, 45, 0.25F}}},
      {"reload", 0.24F, {{hiss, 1900, 1200, 0.04F}, {sine, 380, 250, 0.04F, 0.5F}, {hiss, 900, 2400, 0.12F, 0.3F, 0.18F, 0.04F}, {hiss, 2800, 1700, 0.05F, 1, 0.42F}, {sine, 300, 160, 0.06F, 0.7F, 0.42F}}},
      {"weapon_switch", 0.2F, {{hiss, 1500, 2600, 0.04F}, {hiss, 2800, 1800, 0.04F, 0.8F, 0.07F}, {sine, 320, 220, 0.05F, 0.5F, 0.07F}}},
      {"bounce", 0.26F, {{bell, 520, 430, 0.1F}, {noise, 1500, 500, 0.03F, 0.6F}}},
      {"impact", 0.16F, {{hiss, 3200, 900, 0.08F}, {sine, 500, 180, 0.05F, 0.5F}}},
      {"explosion", 0.8F, {{noise, 3000, 90, 0.95F, 2.4F}, {sine, 110, 30, 0.55F, 1.8F}, {hiss, 2500, 700, 0.5F, 0.25F, 0.08F}}},
      {"hurt", 0.4F, {{square, 330, 150, 0.13F, 0.6F}, {noise, 2000, 400, 0.08F}, {sine, 160, 70, 0.1F}}},
      {"death", 0.55F, {{square, 520, 70, 0.42F, 0.55F}, {noise, 3000, 200, 0.26F, 1.2F}, {sine, 140, 40, 0.25F, 1.2F}}},
      {"sizzle", 0.5F, {{hiss, 5000, 2400, 0.85F, 0.7F, 0, 0.02F}, {sine, 300, 60, 0.3F}, {square, 620, 110, 0.4F, 0.3F}}},
      {"spawn", 0.26F, {{sine, 260, 1050, 0.34F, 0.7F, 0, 0.06F}, {bell, 1320, 1320, 0.3F, 0.3F, 0.12F}}},
      {"health", 0.32F, tune(sine, {7, 11, 14}, 0.05F, 0.28F)},
      {"armor", 0.34F, tune(bell, {-5, 2}, 0.07F, 0.36F)},
      {"powerup", 0.5F, tune(saw, {-17, -10, -5, 2, 7, 14}, 0.06F, 0.8F)},
      {"weapon_pickup", 0.34F, {{hiss, 1400, 2400, 0.05F}, {hiss, 2800, 1500, 0.06F, 1, 0.09F}, {bell, 660, 660, 0.22F, 0.5F, 0.09F}}},
      {"switch_press", 0.3F, {{noise, 2400, 700, 0.04F}, {square, 660, 660, 0.14F, 0.4F, 0.04F}}},
      {"door_open", 0.3F, {{hiss, 500, 2200, 0.3F, 0.7F, 0, 0.03F}, {saw, 70, 130, 0.26F, 0.5F}}},
      {"door_shut", 0.42F, {{sine, 110, 42, 0.24F, 1.3F}, {noise, 1500, 200, 0.16F}, {bell, 210, 200, 0.25F, 0.25F}}},
      {"warning", 0.14F, tune(square, {10, 10, 10}, 0.2F, 0.1F)},
      {"hazard", 0.36F, {{noise, 350, 1100, 0.95F, 1, 0, 0.05F}, {hiss, 2600, 1500, 0.7F, 0.3F, 0, 0.03F}}},
      {"teleport", 0.38F, {{sine, 1400, 180, 0.12F, 0.7F}, {hiss, 4500, 700, 0.12F, 0.35F}, {saw, 200, 1600, 0.24F, 0.35F, 0.07F, 0.03F}, {bell, 1175, 1760, 0.36F, 0.4F, 0.1F}}},
      {"scream_low", 0.24F, {{ah, 390, 300, 0.55F, 1, 0, 0.04F, 0.03F, 0.15F}}},
      {"scream_middle", 0.22F, {{oo, 420, 640, 0.1F, 0.7F, 0, 0.03F}, {ah, 660, 520, 0.5F, 1, 0.07F, 0.04F, 0.035F}}},
      {"scream_high", 0.18F, {{ee, 760, 1050, 0.38F, 1, 0, 0.03F, 0.03F}}},
      {"yelp", 0.26F, {{oo, 330, 560, 0.14F, 1, 0, 0.02F}, {ah, 560, 400, 0.2F, 0.8F, 0.11F, 0.03F}}},
      {"cheer", 0.22F, {{ee, 420, 520, 0.1F, 0.8F, 0, 0.02F}, {ah, 540, 700, 0.24F, 1, 0.07F, 0.03F, 0.015F}}},
      {"groan_low", 0.26F, {{oo, 92, 68, 0.9F, 1, 0, 0.18F, 0.03F, 0.6F}, {noise, 400, 250, 0.8F, 0.2F, 0, 0.2F}}},
      {"groan_high", 0.24F, {{ah, 104, 136, 0.4F, 0.7F, 0, 0.12F, 0.02F, 0.7F}, {oo, 134, 84, 0.55F, 1, 0.25F, 0.1F, 0.04F, 0.6F}}},
      {"turn", 0.36F, {{noise, 2600, 500, 0.07F, 1.2F}, {ah, 560, 95, 0.6F, 0.8F, 0.03F, 0.02F, 0.04F, 0.5F}, {oo, 100, 76, 0.4F, 0.6F, 0.4F, 0.1F, 0.03F, 0.7F}}},
      {"bite", 0.4F, {{ah, 170, 120, 0.16F, 0.6F, 0, 0.01F, 0, 0.8F}, {noise, 3400, 600, 0.06F, 1.3F, 0.06F}, {sine, 170, 70, 0.1F, 1, 0.06F}}},
      {"zombie_hit", 0.3F, {{noise, 1400, 260, 0.09F}, {oo, 160, 105, 0.14F, 0.6F, 0.01F, 0.01F, 0, 0.6F}}},
      {"zombie_death", 0.42F, {{noise, 2200, 160, 0.3F, 1.3F}, {sine, 130, 45, 0.18F}, {ah, 150, 55, 0.45F, 0.5F, 0.03F, 0.02F, 0.03F, 0.8F}}},
      {"rotor", 0.36F, repeated({{noise, 700, 160, 0.085F, 1.5F, 0, 0.006F}, {sine, 96, 58, 0.08F, 0.8F, 0, 0.004F}, {hiss, 1900, 1700, 0.26F, 0.08F, 0, 0.08F}}, 12, 0.08F), 0.96F},
  };
  // clang-format on
  return all;
}

}  // namespace rb::tool
