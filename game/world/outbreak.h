// The rules of an outbreak: bites, the helicopter, and who wins. What walkers want is not decided
// here. They come by commands and move by inputs, as players do, so a replay needs no graph.
#pragma once

#include "game/world/game_mode.h"
#include "game/world/world.h"

namespace rb {

/// The players' side, and the side that is said to have won when they lose.
inline constexpr Team rescuers_team = Team::blue;
inline constexpr Team zombies_team = Team::red;

std::optional<std::string> lacks_ground(const Map& map);
void begin_outbreak(const TickContext& context);

/// For `add_civilian`, `add_zombie` and `call_helicopter`.
void apply_outbreak_command(const TickContext& context, const Command& command);
/// `inputs` is by index; a walker past its end holds no buttons.
void take_walker_inputs(const TickContext& context, std::span<const WalkerInput> inputs);
void note_haul(const TickContext& context, Seat hauler, ActorId walker);
/// Returns whether it was hurt. Only zombies are.
bool hurt_walker(const TickContext& context, const Damage& damage);

/// Removes the walkers that the map has killed, lets zombies bite, and flies the helicopter.
void tick_outbreak(const TickContext& context);
/// Whether no civilian is left, or the last flight has gone.
bool outbreak_is_over(const WorldState& state);
Lead outbreak_lead(const WorldState& state);

}  // namespace rb
