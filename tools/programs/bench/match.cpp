// A match's tick with its bots, and the coding of its snapshots.
#include "bots/brain/roster.h"
#include "game/map/load.h"
#include "game/protocol/snapshot.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/libraries/tournament/match_setup.h"
#include "tools/programs/bench/benchmarks.h"

namespace rb::bench {
namespace {

server::Match seated(Map map, std::size_t bots) {
  return tool::start_match(tool::crawl_for_matches("", std::move(map)),
                           {.bots = {bots, {.skill = brain::usual_skill}}},
                           std::make_shared<const brain::Roster>());
}

void bot_tick(benchmark::State& state, const Map& map, std::size_t bots) {
  server::Match match = seated(map, bots);
  for ([[maybe_unused]] auto iteration : state) match.tick();
  state.counters["x_real_time"] = {to_seconds(state.iterations()), benchmark::Counter::kIsRate};
}

void snapshot_coding(benchmark::State& state) {
  server::Match match = seated(load_map(default_map).map, 16);
  const Map& map = match.world().terrain()->map();
  std::vector<WorldState> states;
  for (int tick = 0; tick < to_ticks(20); ++tick) {
    match.tick();
    if (tick % protocol::ticks_per_snapshot == 0) states.push_back(match.world().state());
  }
  const protocol::Version version = protocol::newest_version;
  protocol::SnapshotSender sender(map, 0, version);
  protocol::SnapshotReceiver receiver(map, {}, version);
  Tick tick = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const WorldState& now = states[tick++ % std::ssize(states)];
    const Bytes bytes = sender.encode(protocol::pack(now, map, version), tick, no_seat, {}, 0);
    BitReader in(bytes);
    protocol::read_message(in, version);
    benchmark::DoNotOptimize(receiver.decode(in));
    sender.acknowledge(std::uint32_t(tick));
  }
}

}  // namespace

void add_match_benchmarks() {
  const auto add = [](const char* name, const Map& map, std::size_t bots) {
    benchmark::RegisterBenchmark(name, bot_tick, map, bots)
        ->Iterations(to_ticks(120))
        ->Unit(benchmark::kMicrosecond);
  };
  add("tick/16_bots", load_map(default_map).map, 16);
  add("tick/64_bots", load_map(default_map).map, 64);
  add("tick/16_bots_generated_x1", tool::generate_map(1), 16);
  add("tick/16_bots_generated_x10", tool::generate_map(1, map_size(10).first, map_size(10).second),
      16);
  benchmark::RegisterBenchmark("snapshot_coding", snapshot_coding)
      ->Iterations(20'000)
      ->Unit(benchmark::kMicrosecond);
}

}  // namespace rb::bench
