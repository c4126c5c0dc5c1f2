// ropeburn-tool medals: the bot's run on a race course, and the medal times that follow from it.
#include <fmt/format.h>

#include <ctime>

#include "bots/race/bot_run.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/codec.h"
#include "game/map/load.h"
#include "game/movement/inputs_file.h"
#include "game/world/race.h"
#include "game/world/race_medals.h"
#include "game/world/race_run.h"
#include "tools/libraries/picture/picture.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct MedalsFlags {
  std::string map;
  std::string run;
  std::string save;
  std::string inputs;
  std::string png;
};

constexpr std::array medals_best_first{Medal::ace, Medal::gold, Medal::silver, Medal::bronze};

double race_seconds(int ticks) { return rounded(to_seconds(ticks), 4); }

void draw_run(const Map& map, const std::vector<Actor>& frames, const Path& file) {
  constexpr Colour on_foot{255, 255, 255};
  constexpr Colour on_rope{255, 170, 60};
  Picture picture(map);
  for (std::size_t i = 1; i < frames.size(); ++i) {
    const Body& body = frames[i].body;
    if (body.signalled(signal_bit::hook_caught)) {
      picture.line(body.centre(), body.hook.tip, {255, 170, 60, 90});
    }
    if (body.teleported() || !frames[i - 1].alive) continue;
    picture.line(frames[i - 1].body.centre(), body.centre(), body.hook.caught() ? on_rope : on_foot,
                 2);
  }
  picture.save(file);
}

Json run_report(const VerifiedRun& run) {
  Json report{
      {"seconds", race_seconds(run.ticks)}, {"splits", Json::array()}, {"deaths", run.deaths}};
  for (const int split : run.splits) report["splits"].push_back(race_seconds(split));
  return report;
}

void print_run(std::string_view whose, const VerifiedRun& run) {
  std::vector<std::string> splits;
  splits.reserve(run.splits.size());
  for (const int split : run.splits) splits.push_back(race_time_text(split));
  fmt::print("{} takes {}{}{}\n", whose, race_time_text(run.ticks),
             splits.empty() ? "" : ", with checkpoints at ", fmt::join(splits, ", "));
}

void report_medals(const VerifiedRun& bot, const std::optional<VerifiedRun>& own,
                   double cpu_seconds, const Output& output) {
  const std::string_view earned = own ? medal_name(medal_for(own->ticks, bot.ticks)) : "";
  if (output.json) {
    Json report{
        {"finished", true}, {"cpu_seconds", rounded(cpu_seconds, 3)}, {"bot", run_report(bot)}};
    for (const Medal medal : medals_best_first) {
      report["medals"][std::string(medal_name(medal))] =
          race_seconds(medal_ticks(medal, bot.ticks));
    }
    if (own) (report["run"] = run_report(*own))["medal"] = earned;
    print_json(report);
    return;
  }
  print_run("The bot's run", bot);
  for (const Medal medal : medals_best_first) {
    fmt::print("{:<7}{:>8}\n", medal_name(medal), race_time_text(medal_ticks(medal, bot.ticks)));
  }
  if (!own) return;
  print_run("The given run", *own);
  fmt::print("Its medal: {}\n", earned);
}

VerifiedRun read_and_verify(const Path& file, const std::shared_ptr<const Terrain>& terrain) {
  const std::string content = read_file(file, max_run_file_bytes);
  try {
    return verify_run(terrain, decode_run(as_bytes(content)));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", clean_text(file.string()), error.what()));
  }
}

int run_medals(const MedalsFlags& flags, const Output& output) {
  const auto terrain = std::make_shared<const Terrain>(load_map(flags.map).map);
  const Map& map = terrain->map();
  if (const auto reason = why_unplayable(map, Mode::race)) {
    throw Error(fmt::format("{}: {}", clean_text(flags.map), *reason));
  }
  std::optional<VerifiedRun> own;
  if (!flags.run.empty()) own = read_and_verify(flags.run, terrain);

  const std::clock_t began = std::clock();
  const race::BotRun found = race::search_course(terrain);
  const double cpu_seconds = double(std::clock() - began) / CLOCKS_PER_SEC;
  if (found.inputs.empty()) {
    const Box gate = gate_box(map, found.gates_passed);
    if (output.json) {
      print_json({{"finished", false}, {"checkpoints_passed", found.gates_passed}});
    } else {
      fmt::print("The bot finds no way to the {} at {:g}, {:g}, so the course has no medals.\n",
                 found.gates_passed + 1 < gate_count(map) ? "checkpoint" : "goal", gate.centre().x,
                 gate.max.y);
    }
    if (!flags.png.empty()) draw_run(map, {}, flags.png);
    return exit_negative;
  }

  const RaceRun run{map_hash(map), found.inputs};
  const VerifiedRun bot = verify_run(terrain, run);
  if (!flags.save.empty()) write_file(flags.save, as_text(encode_run(run)));
  if (!flags.inputs.empty()) write_file(flags.inputs, format_inputs(run.inputs));
  if (!flags.png.empty()) draw_run(map, own ? own->frames : bot.frames, flags.png);
  report_medals(bot, own, cpu_seconds, output);
  return exit_done;
}

}  // namespace

void add_medals(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<MedalsFlags>();
  CommandLine command = program.subcommand("medals", "Print a race course's medal times");
  command.argument("MAP", flags->map, "A Tiled map, or a stock map's name");
  command.option("--run", flags->run, "Verify this stored run too, and name its medal");
  command.option("--save", flags->save, "Store the bot's run in this file");
  command.option("--inputs", flags->inputs, "Write the bot's buttons to this file, as text");
  command.option("--png", flags->png, "Draw the bot's run, or that of --run, to this file");
  command.action([flags, &output] { return run_medals(*flags, output); });
}

}  // namespace rb::tool
