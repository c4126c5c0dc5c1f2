#include "server/match/race_director.h"

#include <algorithm>

namespace rb::server {
namespace {

/// The ticks that bots may simulate in one tick of the match: each, and all together. Ten thousand
/// take a millisecond or two.
constexpr int most_thinking_each = 8'000;
constexpr int most_thinking_together = 24'000;

}  // namespace

RaceDirector::RaceDirector(const World& world)
    : field_(std::make_shared<race::CourseField>(world.terrain()->map())) {}

Input RaceDirector::think(const World& world, Seat seat, std::uint64_t seed, float skill) {
  const WorldState& state = world.state();
  const Player& player = state.players[seat];
  const RunStage stage = state.racers[seat].stage;
  if (!bots_.contains(seat) || bots_.at(seat).seed != seed) {
    bots_.insert_or_assign(seat, SeatedBot{seed, {world.terrain(), field_, seed}});
  }
  const auto bots = int(std::ranges::count_if(
      state.players, [](const Player& other) { return other.present && other.identity.bot; }));
  const race::RaceView view{
      .playing = player.alive && state.phase != Phase::countdown && !is_finished(state.phase),
      .alive = player.alive,
      .ready = stage == RunStage::ready,
      .finished = stage == RunStage::finished,
      .aim = player.input.aim};
  return bots_.at(seat).bot.think(view, skill,
                                  std::min(most_thinking_each, most_thinking_together / bots));
}

}  // namespace rb::server
