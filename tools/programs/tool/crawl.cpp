// ropeburn-tool crawl: builds a map's graph, and tells what that took.
#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <map>

#include "bots/nav/graph_codec.h"
#include "engine/core/hash.h"
#include "engine/core/system.h"
#include "game/map/load.h"
#include "tools/libraries/travel/drawing.h"
#include "tools/programs/tool/crawling.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct CrawlFlags {
  std::string map;
  int threads = 0;
  std::string png;
};

int run_crawl(const CrawlFlags& flags, const Output& output) {
  const Terrain terrain(load_map(flags.map).map);
  const TimedCrawl crawl = crawl_showing_progress(terrain, flags.threads);
  const nav::Graph& graph = *crawl.graph;
  if (!flags.png.empty()) {
    Picture picture(terrain.map());
    draw_graph(terrain, graph, picture);
    picture.save(flags.png);
  }
  std::map<std::string_view, int> kinds;
  for (const nav::Edge& edge : graph.edges()) ++kinds[kind_name(edge.kind)];
  const std::string hash = hash_text(nav::graph_hash(graph));
  if (output.json) {
    print_json({{"nodes", graph.nodes().size()},
                {"edges", graph.edges().size()},
                {"trials", crawl.trials},
                {"ticks", crawl.ticks},
                {"seconds", rounded(crawl.seconds, 6)},
                {"cpu_seconds", rounded(crawl.cpu_seconds, 6)},
                {"graph_hash", hash},
                {"kinds", kinds}});
    return exit_done;
  }
  fmt::print("{} nodes and {} edges, from {} trials of {} ticks in {:.3f} s\n",
             graph.nodes().size(), graph.edges().size(), crawl.trials, crawl.ticks, crawl.seconds);
  for (const auto& [name, count] : kinds) fmt::print("{:>8} {}\n", count, name);
  fmt::print("graph hash {}\n", hash);
  return exit_done;
}

}  // namespace

TimedCrawl crawl_showing_progress(const Terrain& terrain, int threads) {
  const auto began = std::chrono::steady_clock::now();
  const std::clock_t cpu_began = std::clock();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  const bool terminal = errors_go_to_terminal();
  constexpr double quiet_seconds = 2;
  double shown_at = 0;
  const auto show = [&](const nav::CrawlProgress& progress) {
    if (elapsed() < std::max(quiet_seconds, shown_at + (terminal ? 0.1 : quiet_seconds))) return;
    shown_at = elapsed();
    fmt::print(stderr, "crawling: {}, {} of {}{}", progress.stage, progress.done, progress.total,
               terminal ? "\033[K\r" : "\n");
  };
  nav::Crawl crawl = nav::crawl(terrain, {.threads = threads, .on_progress = show});
  if (terminal && shown_at > 0) fmt::print(stderr, "\033[K");
  return {std::move(crawl), elapsed(), double(std::clock() - cpu_began) / CLOCKS_PER_SEC};
}

void add_crawl(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<CrawlFlags>();
  CommandLine command = program.subcommand("crawl", "Build a map's graph, without the cache");
  command.argument("MAP", flags->map, "A Tiled map, or a stock map's name");
  command.option("--threads", flags->threads, 0, 256, "0 for every core");
  command.option("--png", flags->png, "Draw the graph to this file");
  command.action([flags, &output] { return run_crawl(*flags, output); });
}

}  // namespace rb::tool
