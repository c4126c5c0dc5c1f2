// A player's totals over all matches, and the meter that takes them from the frames of a match.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "game/world/scene.h"

namespace rb::progress {

struct Career {
  std::int64_t matches = 0;  ///< Played to their end.
  std::int64_t wins = 0;
  std::int64_t ticks = 0;  ///< Of play.
  std::int64_t frags = 0;
  std::int64_t deaths = 0;
  std::int64_t shots = 0;
  std::int64_t hits = 0;
  std::int64_t hooks = 0;
  std::int64_t captures = 0;
  std::int64_t rescued = 0;   ///< Civilians that the player's side got out.
  std::int64_t finishes = 0;  ///< Runs that reached the goal of a course.
  std::int64_t best_streak = 0;

  /// Sums the figures, but keeps the higher of the two best streaks.
  void add(const Career& more);
  friend bool operator==(const Career&, const Career&) = default;
};

/// No figure grows past this.
inline constexpr std::int64_t max_career_figure = 1'000'000'000'000;

struct CareerField {
  std::string_view key;  ///< In the profile's file.
  std::int64_t Career::* figure;
};
inline constexpr std::array<CareerField, 12> career_fields{{
    {"matches", &Career::matches},
    {"wins", &Career::wins},
    {"ticks", &Career::ticks},
    {"frags", &Career::frags},
    {"deaths", &Career::deaths},
    {"shots", &Career::shots},
    {"hits", &Career::hits},
    {"hooks", &Career::hooks},
    {"captures", &Career::captures},
    {"rescued", &Career::rescued},
    {"finishes", &Career::finishes},
    {"best_streak", &Career::best_streak},
}};

/// Whether the match is over, and the player in that seat or its team has won it.
bool has_won(const WorldState& state, Seat seat);

/// Warm-ups and time spent watching count for nothing.
class CareerMeter {
 public:
  /// Call it every frame. Returns true on the frame in which a match that the player was in ends.
  bool watch(const Scene& scene, Seat seat);
  /// What has been gained since the last call.
  Career take();

 private:
  struct Reading {
    Tick tick = 0;
    Score score;
    int rescued = 0;
  };

  std::shared_ptr<const Terrain> terrain_;
  std::optional<Reading> last_;  ///< Empty unless the player was in play in the last frame.
  Career gained_;
};

}  // namespace rb::progress
