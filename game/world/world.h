// The match: the authority on players, damage, pickups and scores. Deterministic, with no clock.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "game/world/event.h"
#include "game/world/rules.h"
#include "game/world/state.h"

namespace rb {

/// Everything but buttons that changes a match. A match is its map, rules, seed, commands and
/// inputs, so a replay that holds those can be verified.
struct Command {
  enum class Kind : std::uint8_t {
    join,      ///< seat, identity; team, or none for the smaller one.
    leave,     ///< seat.
    spectate,  ///< seat.
    play,      ///< seat; team, or none for the smaller one. Ends spectating or changes team.
    rename,    ///< seat, identity.
    place,     ///< seat, position. Spawns the player there, now and after every death.
    emote,     ///< seat, emote. Only the living can.
    // These are for an outbreak, and each has a position.
    add_civilian,
    add_zombie,
    call_helicopter,
  };
  Kind kind = Kind::join;
  Seat seat = no_seat;
  Team team = Team::none;
  Identity identity;
  Vec2 position;
  Emote emote = Emote::wave;

  friend bool operator==(const Command&, const Command&) = default;
};

class World {
 public:
  /// Throws Error when the map lacks what the mode needs.
  World(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
        Tick first_tick = 0);
  World(const World& other);
  World(World&& other) noexcept;
  World& operator=(World other) noexcept;
  ~World();

  /// Takes effect at once: one who joins is spawned. A command that makes no sense is ignored.
  void apply(const Command& command);
  /// Advances one tick. `inputs` is by seat, and `walker_inputs` by index; anybody past the end of
  /// its list holds no buttons.
  void tick(std::span<const Input> inputs, std::span<const WalkerInput> walker_inputs = {});

  const WorldState& state() const;
  /// By index, as the last tick was given them.
  std::span<const WalkerInput> walker_inputs() const;
  /// Of the last tick, and of the commands just before it.
  std::span<const Event> events() const;
  const Rules& rules() const;
  const std::shared_ptr<const Terrain>& terrain() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// A hash of every number that a client must share with the server in order to predict it. The
/// handshake compares it.
std::uint64_t tuning_fingerprint();

/// Rises when a change to the code, and to no number, makes the same commands and inputs give
/// another match. A replay from another version plays, but may not verify.
///   2: leaving the field alive counts as a death.
inline constexpr int rules_version = 2;

}  // namespace rb
