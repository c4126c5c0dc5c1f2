// The settings and state of an outbreak.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "game/simulation/walker.h"

namespace rb {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr int difficulty_count = int(Difficulty::hard) + 1;

/// In the order of Difficulty.
std::span<const std::string_view> difficulty_names();
/// Throws Error, naming the difficulties there are.
Difficulty parse_difficulty(std::string_view name);

struct OutbreakRules {
  static constexpr int max_civilians = 300;

  int civilians = 100;
  /// The chance, from 0 to 1, that a zombie's next decision is to hunt a civilian.
  float hunt = 0.25F;
  Difficulty difficulty = Difficulty::normal;

  friend bool operator==(const OutbreakRules&, const OutbreakRules&) = default;
};

struct Helicopter {
  /// While it is `coming`, its landing place is announced. After `leaving` it is `away`.
  enum class Status : std::uint8_t { away, coming, boarding, leaving };

  Status status = Status::away;
  Vec2 landing;        ///< The ground under its ladder.
  Tick began = never;  ///< Of this status.
  Tick ends = never;   ///< Boarding ends sooner when it is full.
  int load = 0;
  int capacity = 0;
  int flights_left = 0;  ///< After this one.

  /// The landing place, while civilians have reason to go there.
  std::optional<Vec2> open_landing() const {
    const bool open = status == Status::coming || status == Status::boarding;
    return open ? std::optional(landing) : std::nullopt;
  }
  friend bool operator==(const Helicopter&, const Helicopter&) = default;
};

struct OutbreakState {
  int civilians = 0;  ///< At the start. It is 0 until the crowd is there, and in other modes.
  int quota = 0;
  int rescued = 0;
  int infected = 0;
  int dead = 0;     ///< Civilians whom the map killed.
  int zombies = 0;  ///< Now.
  Helicopter helicopter;

  int remaining() const { return civilians - rescued - infected - dead; }
  friend bool operator==(const OutbreakState&, const OutbreakState&) = default;
};

}  // namespace rb
