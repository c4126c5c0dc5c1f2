// The crawl: against Box2D, on each arena, at ten times the size; and path queries.
#include <malloc.h>

#include <ctime>
#include <fstream>
#include <functional>

#include "bots/nav/crawl/crawl_map.h"
#include "bots/nav/crawler.h"
#include "bots/nav/planner.h"
#include "engine/core/random.h"
#include "game/map/load.h"
#include "game/movement/tuning.h"
#include "tools/libraries/mapgen/generate.h"
#include "tools/programs/bench/benchmarks.h"
#include "tools/programs/bench/box2d_baseline.h"

namespace rb::bench {
namespace {

/// Runs `work`, which returns the ticks that it simulated.
double ticks_per_cpu_second(const std::function<std::int64_t()>& work) {
  const std::clock_t began = std::clock();
  const std::int64_t ticks = work();
  return double(ticks) * CLOCKS_PER_SEC / double(std::clock() - began);
}

/// Plays every move of the graph, several times over.
template <class Begin, class Advance>
std::int64_t play_moves(const nav::Graph& graph, Begin&& begin, Advance&& advance) {
  constexpr int rounds = 5;
  std::int64_t ticks = 0;
  for (int round = 0; round < rounds; ++round) {
    for (const nav::Edge& edge : graph.edges()) {
      begin(graph.nodes()[edge.from].position, Vec2{float(edge.run) * tuning.run_speed, 0});
      for (const nav::ButtonHold& hold : edge.program) {
        for (int i = 0; i < hold.ticks; ++i, ++ticks) advance(Input{hold.buttons, hold.aim});
      }
    }
  }
  return ticks;
}

void against_box2d(benchmark::State& state) {
  const Terrain terrain(load_map(default_map).map);
  Box2dBaseline baseline(terrain);
  std::array<double, 3> rates{};
  for ([[maybe_unused]] auto iteration : state) {
    std::shared_ptr<const nav::Graph> graph;
    rates[0] += ticks_per_cpu_second([&] {
      const nav::Crawl crawl = nav::crawl(terrain, {.threads = 1});
      graph = crawl.graph;
      return crawl.ticks;
    });
    Body body;
    const Surroundings around;
    rates[1] += ticks_per_cpu_second([&] {
      return play_moves(
          *graph,
          [&](Vec2 feet, Vec2 velocity) {
            body = {.position = feet, .velocity = velocity, .stance = Stance::grounded};
          },
          [&](Input input) { body = step(body, input, terrain, around); });
    });
    rates[2] += ticks_per_cpu_second([&] {
      return play_moves(
          *graph, [&](Vec2 feet, Vec2 velocity) { baseline.place(feet, velocity); },
          [&](Input input) { baseline.tick(input); });
    });
  }
  state.counters["box2d_ticks"] = rates[2] / double(state.iterations());
  state.counters["crawl_ticks"] = rates[0] / double(state.iterations());
  state.counters["crawl_ratio"] = rates[0] / rates[2];
  state.counters["step_ratio"] = rates[1] / rates[2];
}

/// A line of /proc/self/status, in MiB.
double memory_figure(std::string_view name) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name)) return std::stod(line.substr(name.size())) / 1024;
  }
  return 0;
}

void crawl_map(benchmark::State& state, const Map& map) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // Restarts the peak.
  const double before = memory_figure("VmRSS:");
  for ([[maybe_unused]] auto iteration : state) {
    const nav::Crawl crawl = nav::crawl(Terrain(map));
    state.counters["edges"] = double(crawl.graph->edges().size());
    state.counters["ticks"] = double(crawl.ticks);
  }
  state.counters["peak_MiB"] = memory_figure("VmHWM:") - before;
}

/// The map several times over, side by side, so that only the size differs.
Map repeated(const Map& map, int columns, int rows) {
  Map large{.width = map.width * columns, .height = map.height * rows};
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < large.width; ++x) {
      large.tiles.push_back(map.tile(x % map.width, y % map.height));
    }
  }
  for (int copy = 0; copy < columns * rows; ++copy) {
    const int row = copy / columns;
    const Vec2 shift{float(copy % columns * map.width), float(row * map.height)};
    for (const Spawn& spawn : map.spawns) large.spawns.push_back({spawn.position + shift});
    for (const Pickup& pickup : map.pickups)
      large.pickups.push_back({pickup.position + shift, pickup.kind});
    const auto copy_boxes = [&](auto member) {
      for (auto thing : map.*member) {
        thing.box = thing.box.moved(shift);
        (large.*member).push_back(thing);
      }
    };
    copy_boxes(&Map::jump_pads);
    copy_boxes(&Map::movers);
    copy_boxes(&Map::hazards);
  }
  return large;
}

void path_query(benchmark::State& state) {
  const Terrain terrain(load_map(default_map).map);
  const auto graph = nav::crawl(terrain).graph;
  nav::Planner planner(terrain.map(), graph, {}, 1);
  Random random;
  const auto spot = [&] {
    const nav::Node& node = graph->nodes()[random.below(int(graph->nodes().size()))];
    return nav::Spot{node.floor, node.position.x};
  };
  for ([[maybe_unused]] auto iteration : state) {
    const nav::Spot from = spot();
    benchmark::DoNotOptimize(planner.plan({}, from, {spot()}));
  }
}

}  // namespace

void add_crawl_benchmarks() {
  const auto add = [](const std::string& name, const Map& map) {
    benchmark::RegisterBenchmark(("crawl/" + name).c_str(), crawl_map, map)
        ->UseRealTime()
        ->Iterations(3);
  };
  benchmark::RegisterBenchmark("against_box2d", against_box2d)->Iterations(5);
  for (const std::string& name : stock_maps()) add(name, load_map(name).map);
  add(std::string(default_map) + "_x10", repeated(load_map(default_map).map, 5, 2));
  for (const int times : {1, 10}) {
    add("generated_x" + std::to_string(times),
        tool::generate_map(1, map_size(times).first, map_size(times).second));
  }
  benchmark::RegisterBenchmark("path_query", path_query)->Unit(benchmark::kMicrosecond);
}

}  // namespace rb::bench
