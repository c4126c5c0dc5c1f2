// ropeburn: the game's client.
#include <fmt/format.h>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/app/app.h"
#include "game/app/play/match_screen.h"
#include "game/app/play/replay_viewer.h"
#include "game/map/load.h"

namespace rb::app {
namespace {

struct Flags {
  std::string server;
  std::string replay;
  std::string name;
  std::string mode{mode_name(default_mode)};
  MatchSetup setup;
  std::string screenshot;
  double after = 0;
  net::Conditions conditions;
};

int run_client(const CommandLine& program, Flags flags) {
  const bool local = program.given("--map") || program.given("--bots") || program.given("--mode") ||
                     program.given("--skill");
  if (int(local) + int(program.given("--connect")) + int(program.given("--replay")) > 1) {
    throw Error("give only one of --connect, --replay, and the flags of a local match");
  }
  // Faults in what was typed are reported before any window opens.
  flags.setup.mode = parse_mode(flags.mode);
  if (program.given("--map")) {
    if (const auto why = why_unplayable(load_map(flags.setup.map).map, flags.setup.mode)) {
      throw Error(fmt::format("{}: {}", clean_text(flags.setup.map), *why));
    }
  }
  if (program.given("--connect")) net::parse_endpoint(flags.server, protocol::default_port);
  auto theatre = program.given("--replay") ? std::make_unique<ReplayViewer>(flags.replay) : nullptr;

  App app(flags.name, flags.conditions);
  Context& context = app.context();
  context.requests.start = std::move(theatre);
  if (local) context.requests.start = std::make_unique<MatchScreen>(flags.setup, std::nullopt);
  if (program.given("--connect")) {
    const char* password = std::getenv("ROPEBURN_PASSWORD");
    context.requests.start = std::make_unique<MatchScreen>(
        context, JoinRequest{flags.server, password != nullptr ? password : "", true});
  }
  return app.run(flags.screenshot, flags.after);
}

}  // namespace
}  // namespace rb::app

int main(int argc, char** argv) {
  rb::CommandLine program("ropeburn",
                          "Run, jump, swing and shoot. With no flags it opens the menu.");
  rb::app::Flags flags;
  program.option("--connect", flags.server,
                 "Join HOST[:PORT]; a password is taken from ROPEBURN_PASSWORD");
  program.option("--map", flags.setup.map, "Play this Tiled map, or stock map, against bots");
  program.option("--bots", flags.setup.bots, 0, rb::max_seats - 1,
                 "How many bots play a local match");
  program.option("--skill", flags.setup.skill, 0, 5, "Theirs; 0 matches yours");
  program.option("--mode", flags.mode, "Of a local match: " + rb::mode_list());
  program.option("--name", flags.name, "Your name, for this run");
  program.option("--replay", flags.replay, "Watch this replay");
  program.option("--screenshot", flags.screenshot, "Write a PNG, and exit");
  program.option("--after", flags.after, 0, 86'400, "Seconds until that screenshot");
  program.option("--delay", flags.conditions.delay_ms, 0, 2000,
                 "Pretend a delay: milliseconds, each way");
  program.option("--jitter", flags.conditions.jitter_ms, 0, 2000,
                 "And up to this many milliseconds more");
  program.option("--loss", flags.conditions.loss_percent, 0, 100,
                 "And this percentage of packets lost");
  program.action([&] { return rb::app::run_client(program, flags); });
  return program.run(argc, argv);
}
