// ropeburn: the game's client, and the one place where it is joined to the server.
#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/system.h"
#include "engine/core/text.h"
#include "engine/platform/window_system.h"
#include "game/app/app.h"
#include "game/app/play/match_screen.h"
#include "game/app/play/replay_viewer.h"
#include "game/app/race/time_trial.h"
#include "game/main/server_launcher.h"
#include "game/map/load.h"
#include "server/agent/process_agent.h"

namespace rb::app {
namespace {

struct Flags {
  std::string server;
  std::string link;
  std::string replay;
  std::string name;
  std::string mode{mode_name(default_mode)};
  std::string difficulty{difficulty_names()[int(OutbreakRules().difficulty)]};
  double hunt = OutbreakRules().hunt;
  MatchSetup setup;
  std::string screenshot;
  double after = 0;
  net::Conditions conditions;
  server::Config local_server;  ///< What the menus and `setup` leave open.
};

std::string environment_text(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void print_warning(server::Log::Level level, const std::string& line) {
  if (level == server::Log::Level::warning)
    std::fputs(("ropeburn: " + line + "\n").c_str(), stderr);
}

/// It is on the heap, since in a browser it outlives `main`.
struct Client {
  explicit Client(const Flags& flags)
      : launcher(flags.local_server, server::Log(print_warning)),
        app(flags.name, flags.conditions, launcher.services()) {}

  ServerLauncher launcher;
  App app;
};

int run_client(const CommandLine& program, Flags flags) {
  const bool linked = !flags.link.empty();
  const bool remote = linked || program.given("--connect");
  const bool outbreak_flags =
      program.given("--difficulty") || program.given("--civilians") || program.given("--hunt");
  const bool with_bots =
      program.given("--bots") || program.given("--skill") || program.given("--agent");
  const bool local = program.given("--map") || program.given("--mode") || with_bots;
  if (int(local) + int(linked) + int(program.given("--connect")) + int(program.given("--replay")) >
      1) {
    throw Error("give only one of a link, --connect, --replay, and the flags of a local match");
  }
  // Mistakes in the flags are reported before any window opens.
  flags.setup.mode = parse_mode(flags.mode);
  if (outbreak_flags && !has_walkers(flags.setup.mode))
    throw Error("--difficulty, --civilians and --hunt need --mode outbreak");
  flags.setup.outbreak.difficulty = parse_difficulty(flags.difficulty);
  flags.setup.outbreak.hunt = float(flags.hunt);
  if (program.given("--map")) {
    if (const auto why = why_unplayable(load_map(flags.setup.map).map, flags.setup.mode)) {
      throw Error(fmt::format("{}: {}", clean_text(flags.setup.map), *why));
    }
  }
  server::check_agent_commands(flags.local_server.agents);
  if (linked) flags.server = flags.link;
  if (remote) net::parse_server(flags.server, protocol::default_port);
  auto replay = program.given("--replay") ? std::make_unique<ReplayViewer>(flags.replay) : nullptr;

  flags.local_server.admin_password = environment_text("ROPEBURN_ADMIN_PASSWORD");
  const auto client = std::make_shared<Client>(flags);
  Context& context = client->app.context();
  context.requests.start = std::move(replay);
  if (is_race(flags.setup.mode) && program.given("--map") && !with_bots) {
    context.requests.start = time_trial(context, flags.setup.map);
  } else if (local) {
    context.requests.start = std::make_unique<MatchScreen>(context, flags.setup, std::nullopt);
  }
  if (remote) {
    // One who has followed a link has no terminal to read why it failed.
    const bool exit_on_failure = !linked && !in_browser();
    context.requests.start = std::make_unique<MatchScreen>(
        context, JoinRequest{flags.server, environment_text("ROPEBURN_PASSWORD"), exit_on_failure});
  }
  client->app.quit_with_screenshot(flags.screenshot, flags.after);
  return platform::run_frames([client](bool visible) { return client->app.run_frame(visible); });
}

}  // namespace
}  // namespace rb::app

int main(int argc, char** argv) {
  rb::platform::prepare_program();
  rb::CommandLine program("ropeburn",
                          "Run, jump, swing and shoot. With no flags it opens the menu.");
  rb::app::Flags flags;
  program.option("link", flags.link, "Join the server that this link names");
  program.option("--connect", flags.server,
                 "Join HOST[:PORT] or a link; a password is taken from ROPEBURN_PASSWORD");
  program.option("--map", flags.setup.map, "Play this Tiled map, or stock map, against bots");
  program.option("--bots", flags.setup.bots, 0, rb::max_seats - 1,
                 "How many bots play a local match");
  program.option("--skill", flags.setup.skill, 0, 5, "The bots' skill; 0 adjusts it to yours");
  program.option("--agent", flags.local_server.agents,
                 "Seat a program as one more bot in local matches: COMMAND");
  program.option("--mode", flags.mode, "The mode of a local match: " + rb::mode_list());
  program.option("--difficulty", flags.difficulty, "Of an outbreak: easy, normal or hard");
  program.option("--civilians", flags.setup.outbreak.civilians, 1, rb::OutbreakRules::max_civilians,
                 "How many civilians an outbreak has");
  program.option("--hunt", flags.hunt, 0, 1, "The share of a zombie's decisions that are to hunt");
  program.option("--name", flags.name, "Your name, for this run");
  program.option("--replay", flags.replay, "Watch this replay");
  program.option("--screenshot", flags.screenshot, "Write a PNG, and exit");
  program.option("--after", flags.after, 0, 86'400, "Seconds until that screenshot");
  program.option("--delay", flags.conditions.delay_ms, 0, 2000,
                 "Simulate a delay: milliseconds, each way");
  program.option("--jitter", flags.conditions.jitter_ms, 0, 2000,
                 "Simulate up to this many milliseconds more, at random");
  program.option("--loss", flags.conditions.loss_percent, 0, 100,
                 "Simulate the loss of this percentage of packets");
  program.action([&] {
    try {
      return rb::app::run_client(program, flags);
    } catch (const rb::Error& error) {
      rb::platform::show_fatal_error(error.what());
      throw;
    }
  });
  return program.run(argc, argv);
}
