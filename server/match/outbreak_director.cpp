#include "server/match/outbreak_director.h"

#include <utility>

#include "bots/crowd/placement.h"
#include "game/world/outbreak_tuning.h"

namespace rb::server {
namespace {

/// A command can fail, as when a door has shut on its place, so the tries in a tick are limited.
constexpr int commands_per_tick = 2 * OutbreakRules::max_civilians;
/// The players get this long to look around before the first zombies rise.
constexpr int calm_ticks = to_ticks(4);

/// `flight` counts from 0.
int wave_size(const OutbreakRules& rules, int flight) {
  const DifficultyTuning& difficulty = outbreak_tuning.at(rules.difficulty);
  const int full = outbreak_tuning.full_wave_civilians;
  const int zombies = difficulty.first_zombies + difficulty.wave_growth * flight;
  return std::max(1, zombies * std::min(rules.civilians, full) / full);
}

}  // namespace

OutbreakDirector::OutbreakDirector(const World& world, std::shared_ptr<const nav::Graph> graph,
                                   std::uint64_t seed)
    : graph_(std::make_shared<const crowd::WalkGraph>(world.terrain(), std::move(graph))),
      random_(seed),
      crowd_(graph_, world.rules().outbreak.hunt, random_.next()) {}

crowd::CrowdView OutbreakDirector::view_of(const WorldState& state) {
  players_.clear();
  for (const Player& player : state.players) {
    if (player.alive) players_.push_back(player.body.position);
  }
  return {state.walkers, players_, state.map_state, state.outbreak.helicopter.open_landing()};
}

std::optional<Command> OutbreakDirector::next_command(const World& world) {
  const WorldState& state = world.state();
  if (std::exchange(commanded_at_, state.tick()) != state.tick())
    commands_left_ = commands_per_tick;
  if (graph_->homes().empty() || is_finished(state.phase) || --commands_left_ < 0) return {};
  const auto at = [](Command::Kind kind, Vec2 feet) {
    return Command{.kind = kind, .position = feet};
  };
  const OutbreakRules& rules = world.rules().outbreak;
  if (state.outbreak.civilians < rules.civilians) {
    return at(Command::Kind::add_civilian, crowd::civilian_start(*graph_, random_));
  }
  if (state.phase != Phase::playing || state.tick() < state.phase_began + calm_ticks) return {};
  if (zombies_due_ > 0) {
    --zombies_due_;
    return at(Command::Kind::add_zombie, crowd::zombie_start(*graph_, view_of(state), random_));
  }
  const Helicopter& helicopter = state.outbreak.helicopter;
  if (helicopter.status != Helicopter::Status::away || helicopter.flights_left == 0) return {};
  const int flight = outbreak_tuning.flights - helicopter.flights_left;
  zombies_due_ = wave_size(rules, flight);
  const std::optional<Vec2> last = flight == 0 ? std::nullopt : std::optional(helicopter.landing);
  return at(Command::Kind::call_helicopter,
            crowd::landing_place(*graph_, view_of(state), last, random_));
}

std::span<const WalkerInput> OutbreakDirector::walker_inputs(const World& world) {
  return crowd_.steer(view_of(world.state()));
}

}  // namespace rb::server
