// ropeburn-tool check: what is wrong with a map, and where.
#include <fmt/core.h>

#include "bots/nav/unreachable.h"
#include "game/map/codec.h"
#include "game/map/inspect.h"
#include "tools/picture/picture.h"
#include "tools/tool/crawling.h"
#include "tools/tool/report.h"
#include "tools/tool/subcommands.h"

namespace rb::tool {
namespace {

struct CheckRequest {
  std::string map;
  std::string png;
};

struct Findings {
  LoadedMap loaded;
  std::vector<MapItem> unreachable;

  std::string hash() const { return fmt::format("{:016x}", map_hash(loaded.map)); }
};

void print_findings(const Findings& findings) {
  const LoadedMap& loaded = findings.loaded;
  const Map& map = loaded.map;
  fmt::print("{}: {} x {} tiles, hash {}\n", loaded.name, map.width, map.height, findings.hash());
  fmt::print("spawns {}, pickups {}, flags {}, jump pads {}, movers {}, doors {}, hazards {}\n",
             map.spawns.size(), map.pickups.size(), map.flags.size(), map.jump_pads.size(),
             map.movers.size(), map.doors.size(), map.hazards.size());
  if (loaded.origin != Vec2{}) {
    fmt::print("positions count from the map's top left, which Tiled shows at {:g}, {:g}\n",
               loaded.origin.x, loaded.origin.y);
  }
  for (const MapWarning& warning : loaded.warnings) fmt::print("warning: {}\n", describe(warning));
  for (const MapItem& item : findings.unreachable) {
    fmt::print("unreachable: at {:g}, {:g}: some spawn has no way to the {}\n", item.position.x,
               item.position.y, item.object_class);
  }
  if (loaded.warnings.empty() && findings.unreachable.empty()) fmt::print("no problems found\n");
}

Json findings_report(const Findings& findings) {
  const Map& map = findings.loaded.map;
  Json report{
      {"name", findings.loaded.name}, {"title", map.title},           {"author", map.author},
      {"theme", map.theme},           {"width", map.width},           {"height", map.height},
      {"hash", findings.hash()},      {"unreachable", Json::array()}, {"warnings", Json::array()}};
  for (const MapItem& item : findings.unreachable) {
    report["unreachable"].push_back({{"class", item.object_class},
                                     {"x", rounded(item.position.x, 3)},
                                     {"y", rounded(item.position.y, 3)}});
  }
  for (const MapWarning& warning : findings.loaded.warnings) {
    report["warnings"].push_back(describe(warning));
  }
  return report;
}

void draw_findings(const Findings& findings, const Path& file) {
  constexpr Colour warned{255, 220, 0};
  constexpr Colour cut_off{255, 40, 40};
  Picture picture(findings.loaded.map);
  const float radius = 1.5F * float(picture.pixels_per_tile());
  for (const MapWarning& warning : findings.loaded.warnings) {
    if (warning.position) picture.ring(*warning.position, warned, radius);
  }
  for (const MapItem& item : findings.unreachable) picture.ring(item.position, cut_off, radius + 3);
  picture.save(file);
}

int run_check(const CheckRequest& request, const Output& output) {
  Findings findings{load_map(request.map)};
  const Terrain terrain(findings.loaded.map);
  findings.unreachable = nav::unreachable_items(terrain, crawl_showing_progress(terrain).graph);
  if (!request.png.empty()) draw_findings(findings, request.png);
  if (output.json) {
    print_json(findings_report(findings));
  } else {
    print_findings(findings);
  }
  return findings.unreachable.empty() ? exit_done : exit_negative;
}

}  // namespace

void add_check(CommandLine& program, const Output& output) {
  const auto request = std::make_shared<CheckRequest>();
  CommandLine command = program.subcommand("check", "Name a map's problems and where they are");
  command.argument("MAP", request->map, "A Tiled file, or a stock map's name");
  command.option("--png", request->png, "Draw the map, with a ring around each problem");
  command.action([request, &output] { return run_check(*request, output); });
}

}  // namespace rb::tool
