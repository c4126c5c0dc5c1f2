#include "bots/race/cut_waits.h"

#include <span>

namespace rb::race {
namespace {

/// Longer than any rest that a style takes on purpose.
constexpr int shortest_cut_ticks = to_ticks(3);

/// The runner before each press. Empty unless the presses finish the course.
std::vector<Runner> runners_before(std::span<const Press> presses, const Terrain& terrain,
                                   int turn_rate) {
  std::vector<Runner> before;
  Runner runner(terrain);
  for (const Press& press : presses) {
    before.push_back(runner);
    if (!play(runner, press, terrain, turn_rate)) return {};
  }
  if (!runner.finished(terrain.map())) return {};
  return before;
}

}  // namespace

std::vector<Press> cut_waits(std::vector<Press> presses, const Terrain& terrain, int turn_rate) {
  std::vector<Runner> before = runners_before(presses, terrain, turn_rate);
  for (int from = 0; from < std::ssize(before); ++from) {
    const Runner first = before[from];
    int to = int(before.size()) - 1;
    while (before[to].gate != first.gate || before[to].body != first.body) --to;
    if (before[to].map_state.tick - first.map_state.tick < shortest_cut_ticks) continue;
    std::vector<Press> shorter = presses;
    shorter.erase(shorter.begin() + from, shorter.begin() + to);
    std::vector<Runner> replayed = runners_before(shorter, terrain, turn_rate);
    if (replayed.empty()) continue;
    presses = std::move(shorter);
    before = std::move(replayed);
  }
  return presses;
}

}  // namespace rb::race
