// ropeburn-tool course: one bot runs from a start to a goal.
#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/load.h"
#include "game/movement/inputs_file.h"
#include "tools/libraries/travel/drawing.h"
#include "tools/libraries/travel/trip.h"
#include "tools/programs/tool/characters.h"
#include "tools/programs/tool/crawling.h"
#include "tools/programs/tool/place.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct CourseFlags {
  std::string map;
  std::string from;
  std::string to;
  std::string bot{brain::default_character};
  std::uint64_t seed = 1;
  std::string inputs;
  std::string png;
};

TripOrder order_of(const CourseFlags& flags, const Terrain& terrain) {
  const Map& map = terrain.map();
  if (!map.goal) {
    throw Error(
        fmt::format("{}: the map has no goal; give one with --to X,Y", clean_text(flags.map)));
  }
  const auto roster = load_roster(brain::user_characters_folder());
  const brain::BotChoice bot = brain::parse_bot(flags.bot, brain::max_skill);
  return {flags.from.empty() ? default_start(map) : parse_place("--from", flags.from, terrain),
          goal_at(*map.goal, map),
          brain::travel_style(roster->character(bot.character), float(bot.skill)),
          flags.seed,
          0,
          to_ticks(600)};
}

void draw_course(const TripOrder& order, const TripLog& log, const Map& map, const Path& file) {
  Picture picture(map);
  for (int tick = 0; tick < log.ticks(); ++tick) {
    const Input& input = log.inputs[tick];
    const nav::EdgeKind kind = input.holds(button::hook)   ? nav::EdgeKind::hook
                               : input.holds(button::jump) ? nav::EdgeKind::jump
                                                           : nav::EdgeKind::walk;
    if (distance(log.path[tick], log.path[tick + 1]) < 4) {
      picture.line(log.path[tick], log.path[tick + 1], edge_colour(kind), 2.5F);
    }
  }
  picture.ring(order.goal.position, log.arrived ? Colour{110, 230, 120} : Colour{255, 40, 40},
               float(picture.pixels_per_tile()));
  picture.save(file);
}

int run_course(const CourseFlags& flags, const Output& output) {
  Map map = load_map(flags.map).map;
  if (!flags.to.empty()) map.goal = parse_place("--to", flags.to, Terrain(map));
  const auto terrain = std::make_shared<const Terrain>(std::move(map));
  const TripOrder order = order_of(flags, *terrain);
  Trip trip(terrain, crawl_showing_progress(*terrain).graph, order);
  const TripLog& log = trip.finish();
  if (!flags.inputs.empty()) write_file(flags.inputs, format_inputs(log.inputs));
  if (!flags.png.empty()) draw_course(order, log, terrain->map(), flags.png);
  const double seconds = to_seconds(log.ticks());
  if (output.json) {
    print_json({{"arrived", log.arrived},
                {"seconds", rounded(seconds, 4)},
                {"deaths", log.deaths},
                {"damage", log.damage},
                {"no_way", log.no_way},
                {"planned_seconds", rounded(to_seconds(log.planned_ticks), 4)}});
  } else if (log.no_way) {
    fmt::print("There is no way to {:g}, {:g}.\n", order.goal.position.x, order.goal.position.y);
  } else {
    fmt::print("{} after {:.2f} s (planned {:.2f} s), with {} deaths and {} damage.\n",
               log.arrived ? "Arrived" : "Had not arrived", seconds, to_seconds(log.planned_ticks),
               log.deaths, log.damage);
  }
  return log.arrived ? exit_done : exit_negative;
}

}  // namespace

void add_course(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<CourseFlags>();
  CommandLine command = program.subcommand("course", "Send a bot from a map's start to its goal");
  command.argument("MAP", flags->map, "A Tiled map, or a stock map's name");
  command.option("--from", flags->from, "X,Y to start at, instead of the map's start");
  command.option("--to", flags->to, "X,Y to go to, instead of the map's goal");
  command.option("--bot", flags->bot, "NAME[:SKILL]; the skill is 5 unless given");
  command.option("--seed", flags->seed, "Of the bot's taste in routes, and its fumbles");
  command.option("--inputs", flags->inputs, "Write the buttons pressed to this file");
  command.option("--png", flags->png, "Draw the run to this file");
  command.action([flags, &output] { return run_course(*flags, output); });
}

}  // namespace rb::tool
