// ropeburn-tool check: what is wrong with a map, and where.
#include <fmt/core.h>

#include "bots/nav/unreachable.h"
#include "bots/race/bot_run.h"
#include "engine/core/text.h"
#include "game/art/load.h"
#include "game/map/codec.h"
#include "game/map/course.h"
#include "game/map/inspect.h"
#include "game/map/tiled/warnings.h"
#include "tools/libraries/picture/picture.h"
#include "tools/programs/tool/crawling.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct CheckRequest {
  std::string map;
  std::string png;
};

struct Findings {
  LoadedMap loaded;
  std::vector<nav::UnreachableItem> unreachable;

  std::string hash() const { return fmt::format("{:016x}", map_hash(loaded.map)); }
};

std::string reason_of(const nav::UnreachableItem& found) {
  if (!found.from) return "the spawn is cut off: it has no way to the rest of the map";
  if (found.item.object_class == "checkpoint") {
    return "a racer has no way to the checkpoint from the one before, or from the start";
  }
  return fmt::format("the spawn at {:g}, {:g} has no way to the {}", found.from->x, found.from->y,
                     found.item.object_class);
}

/// The graph knows neither the order of the checkpoints nor a long chain of swings, so the bot's
/// run decides whether a racer gets through a course. Returns whether it does.
bool check_course(const Map& map, std::vector<nav::UnreachableItem>& unreachable) {
  const auto is_goal = [](const nav::UnreachableItem& found) {
    return found.item.object_class == "goal";
  };
  if (!is_course(map) || (map.checkpoints.empty() && std::ranges::none_of(unreachable, is_goal))) {
    return false;
  }
  const race::BotRun run = race::search_course(std::make_shared<const Terrain>(map));
  if (!run.inputs.empty()) {
    std::erase_if(unreachable, [&](const nav::UnreachableItem& found) {
      return found.from == map.start && is_goal(found);
    });
  } else if (run.gates_passed < std::ssize(map.checkpoints)) {
    const Box& box = map.checkpoints[run.gates_passed];
    unreachable.push_back({{"checkpoint", {box.centre().x, box.max.y}}, map.start});
  } else if (std::ranges::none_of(unreachable, is_goal)) {
    unreachable.push_back({{"goal", *map.goal}, map.start});
  }
  return !run.inputs.empty();
}

Findings examine(LoadedMap loaded) {
  for (MapWarning& warning : art::load_art(loaded).warnings)
    loaded.warnings.push_back(std::move(warning));
  const Terrain terrain(loaded.map);
  const std::shared_ptr<const nav::Graph> graph = crawl_showing_progress(terrain).graph;
  if (const std::optional<MapWarning> warning = too_few_spawns(loaded.map))
    loaded.warnings.push_back(*warning);
  tiled::Warnings found;
  for (const Vec2 spawn : nav::spawns_with_no_floor(terrain, *graph)) {
    found.add("the spawn has no floor under it, so what can be reached from it is not checked",
              spawn);
  }
  std::vector<nav::UnreachableItem> unreachable = nav::find_unreachable(terrain, graph);
  const bool raced = check_course(loaded.map, unreachable);
  // A racer can always restart.
  for (const Vec2 place :
       raced ? std::vector<Vec2>() : nav::places_with_no_way_out(terrain, *graph)) {
    found.add("a player can get here, and then has no way out",
              Vec2{std::round(place.x), std::round(place.y)});
  }
  std::ranges::move(found.take({}), std::back_inserter(loaded.warnings));
  return {std::move(loaded), std::move(unreachable)};
}

void print_findings(const Findings& findings) {
  const LoadedMap& loaded = findings.loaded;
  const Map& map = loaded.map;
  fmt::print("{}: {} x {} tiles, hash {}\n", loaded.name, map.width, map.height, findings.hash());
  fmt::print(
      "spawns {}, pickups {}, flags {}, jump pads {}, movers {}, doors {}, hazards {}, teleporters "
      "{}\n",
      map.spawns.size(), map.pickups.size(), map.flags.size(), map.jump_pads.size(),
      map.movers.size(), map.doors.size(), map.hazards.size(), map.teleporters.size());
  if (is_course(map)) fmt::print("a race course, with {} checkpoints\n", map.checkpoints.size());
  if (loaded.origin != Vec2{}) {
    fmt::print("positions count from the map's top left, which Tiled shows at {:g}, {:g}\n",
               loaded.origin.x, loaded.origin.y);
  }
  for (const MapWarning& warning : loaded.warnings) fmt::print("warning: {}\n", describe(warning));
  tiled::Warnings grouped;
  for (const nav::UnreachableItem& found : findings.unreachable)
    grouped.add(reason_of(found), found.item.position);
  for (const MapWarning& line : grouped.take({})) fmt::print("unreachable: {}\n", describe(line));
  if (loaded.warnings.empty() && findings.unreachable.empty()) fmt::print("no problems found\n");
}

Json findings_report(const Findings& findings) {
  const Map& map = findings.loaded.map;
  Json report{
      {"name", findings.loaded.name}, {"title", map.title},           {"author", map.author},
      {"theme", map.theme},           {"width", map.width},           {"height", map.height},
      {"hash", findings.hash()},      {"unreachable", Json::array()}, {"warnings", Json::array()}};
  report["checkpoints"] = map.checkpoints.size();
  for (const nav::UnreachableItem& found : findings.unreachable) {
    report["unreachable"].push_back({{"class", found.item.object_class},
                                     {"x", rounded(found.item.position.x, 3)},
                                     {"y", rounded(found.item.position.y, 3)},
                                     {"reason", reason_of(found)}});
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
    for (const Vec2 position : warning.also_at) picture.ring(position, warned, radius);
  }
  for (const nav::UnreachableItem& found : findings.unreachable) {
    picture.ring(found.item.position, cut_off, radius + 3);
  }
  picture.save(file);
}

int run_check(const CheckRequest& request, const Output& output) try {
  const Findings findings = examine(load_map(request.map));
  if (!request.png.empty()) draw_findings(findings, request.png);
  if (output.json) {
    print_json(findings_report(findings));
  } else {
    print_findings(findings);
  }
  return findings.unreachable.empty() ? exit_done : exit_negative;
} catch (const MapError& error) {
  for (const std::string& cause : error.causes())
    fmt::print(stderr, "ropeburn-tool: {}\n", clean_text(cause));
  return exit_bad_input;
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
