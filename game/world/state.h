// A match at one tick, as plain copyable data.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/simulation/actor.h"
#include "game/world/outbreak_state.h"
#include "game/world/outfit.h"
#include "game/world/race_state.h"
#include "game/world/round_state.h"

namespace rb {

inline constexpr std::size_t max_name_bytes = 24;

struct Identity {
  std::string name;
  std::uint32_t colour = 0xE8833A;  ///< 0xRRGGBB, of the suit.
  std::uint32_t accent = 0xF5E6C8;  ///< Of the scarf.
  bool bot = false;
  Outfit outfit{};

  friend bool operator==(const Identity&, const Identity&) = default;
};

struct Score {
  int points = 0;  ///< What players are ranked by; in a race, the runs finished.
  int frags = 0;
  int deaths = 0;
  int hazard_deaths = 0;  ///< To the map, with no enemy's help.
  int assists = 0;
  int captures = 0;
  int shots = 0;
  int hits = 0;  ///< Shots that hurt an enemy, each counted once.
  int hooks = 0;
  int damage_dealt = 0;
  int streak = 0;
  int best_streak = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

struct Player : Actor {
  bool present = false;  ///< Whether the seat is taken.
  bool spectating = false;
  /// False in a client's copy when the server does not tell it where this player is.
  bool known = true;
  Team team = Team::none;
  /// Counts spawns, and wraps. When it changes, the body has jumped to a new place.
  std::uint8_t life = 0;
  int respawn_ticks = 0;  ///< Until a dead player respawns.
  Score score;
  Identity identity;

  friend bool operator==(const Player&, const Player&) = default;
};

/// In `countdown`, `results` and `over`, buttons move nothing and nobody is hurt.
enum class Phase : std::uint8_t { warmup, countdown, playing, sudden_death, results, over };
inline constexpr int phase_count = int(Phase::over) + 1;
/// Whether play has ended, and the winner is known.
bool is_finished(Phase phase);

enum class FlagPlace : std::uint8_t { home, carried, dropped };

struct Flag {
  Team team = Team::red;
  FlagPlace place = FlagPlace::home;
  Seat carrier = no_seat;
  Vec2 position;
  float fall_speed = 0;
  Tick returns_at = 0;  ///< While dropped.

  friend bool operator==(const Flag&, const Flag&) = default;
};

struct WorldState {
  MapState map_state;
  Phase phase = Phase::playing;
  Tick phase_began = 0;
  Tick phase_ends = never;      ///< `never` when there is no limit.
  std::vector<Player> players;  ///< By seat; only as long as the highest seat taken so far.
  std::vector<Projectile> projectiles;
  /// For each of the map's pickups, the tick from which it is there.
  std::vector<Tick> pickups_ready_at;
  std::vector<Flag> flags;           ///< Red then blue, in a mode that has flags.
  std::array<int, 2> team_scores{};  ///< Red, blue.
  /// From `results` on. With neither set, the match was drawn.
  Seat winner = no_seat;
  Team winning_team = Team::none;
  std::vector<Racer> racers;    ///< By seat, in a race; otherwise empty.
  std::vector<Walker> walkers;  ///< In an outbreak. Each keeps its index for as long as it lasts.
  OutbreakState outbreak;
  RoundState round;

  Tick tick() const { return map_state.tick; }
  /// Null when the seat is empty or is no seat at all.
  const Player* player(Seat seat) const {
    const bool taken = seat >= 0 && seat < int(players.size()) && players[seat].present;
    return taken ? &players[seat] : nullptr;
  }
  /// Null outside a race, and where `player` is.
  const Racer* racer(Seat seat) const {
    return player(seat) != nullptr && seat < int(racers.size()) ? &racers[seat] : nullptr;
  }
  /// Null when the id names no walker, or one that is gone or out of view.
  const Walker* walker(ActorId id) const {
    const bool listed = is_walker(id) && walker_index(id) < int(walkers.size());
    const Walker* found = listed ? &walkers[walker_index(id)] : nullptr;
    return found != nullptr && found->kind != WalkerKind::none ? found : nullptr;
  }
  /// Whether the player is dead until the next round, and so watches the others.
  bool is_out(Seat seat) const {
    const Player* found = player(seat);
    return round.number > 0 && found != nullptr && !found->spectating && !found->alive &&
           found->respawn_ticks == 0;
  }
  friend bool operator==(const WorldState&, const WorldState&) = default;
};

/// In `pickups_ready_at`, marks a pickup that the rules leave out, as instagib does.
inline constexpr Tick pickup_absent = -never;

constexpr int team_index(Team team) { return team == Team::blue ? 1 : 0; }
constexpr bool are_allies(const Player& a, const Player& b) {
  return a.team != Team::none && a.team == b.team;
}

/// The seats of those who play, best first. Racers go by their best times, and those who have none
/// by how far they are.
std::vector<Seat> ranking(const WorldState& state);

/// Equal for equal states on every machine.
std::uint64_t state_hash(const WorldState& state);

}  // namespace rb
