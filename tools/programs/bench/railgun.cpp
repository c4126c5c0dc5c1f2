// Whether what is under the crosshair is hit at 150 ms of ping, over real ENet on loopback.
#include <deque>

#include "engine/net/socket.h"
#include "game/client/session.h"
#include "server/host/server.h"
#include "tools/libraries/swarm/railgun_player.h"
#include "tools/libraries/swarm/random_player.h"
#include "tools/programs/bench/benchmarks.h"

namespace rb::bench {
namespace {

constexpr net::Conditions bad_link{75, 20, 5};
constexpr int ranges = 24;
constexpr double range_seconds = 60;

/// A server with one who shoots and one who runs, jumps and swings.
struct ShootingRange {
  ShootingRange(int rewind_ms, std::uint64_t seed)
      : server(
            [=] {
              return server::Config{.map = "shrine",
                                    .instagib = true,
                                    .score_limit = 0,
                                    .countdown = 0,
                                    .rewind_ms = rewind_ms,
                                    .fill = 0,
                                    .learn = false};
            },
            net::listen_udp({net::loopback_host}), server::Log([](auto, const auto&) {}), seed),
        shooter({net::address_text(server.transport().local_address()), {"shooter"}, "", bad_link}),
        runner({net::address_text(server.transport().local_address()), {"runner"}, "", bad_link}),
        random_player(seed) {}

  void update(double now) {
    server.update(now);
    shooter.update(now, tool::take_the_shot(shooter.scene()));
    client::Controls controls = random_player.play(runner.scene(), now);
    controls.held &= button::movement;
    runner.update(now, controls);
  }

  server::Server server;
  client::Session shooter;
  client::Session runner;
  tool::RandomPlayer random_player;
};

void railgun_hits(benchmark::State& state) {
  std::deque<ShootingRange> all;
  for (int i = 0; i < ranges; ++i)
    all.emplace_back(int(state.range()), i).server.match_host().hosted_map().nav_cache->wait();
  for ([[maybe_unused]] auto iteration : state) {
    for (const double began = net::steady_seconds();
         net::steady_seconds() - began < range_seconds;) {
      for (ShootingRange& range : all) range.update(net::steady_seconds());
      net::wait_readable({}, 0.003);
    }
  }
  double shots = 0;
  double hits = 0;
  for (const ShootingRange& range : all) {
    const Player* shooter = range.server.match_host().state().player(range.shooter.seat());
    shots += shooter != nullptr ? shooter->score.shots : 0;
    hits += shooter != nullptr ? shooter->score.hits : 0;
  }
  state.counters["shots"] = shots;
  state.counters["hit_percent"] = 100 * hits / shots;
}

}  // namespace

void add_railgun_benchmarks() {
  benchmark::RegisterBenchmark("railgun", railgun_hits)
      ->ArgName("rewind_ms")
      ->Arg(400)
      ->Arg(0)
      ->Iterations(1)
      ->UseRealTime();
}

}  // namespace rb::bench
