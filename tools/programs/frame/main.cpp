// ropeburn-frame: what a frame of the whole client costs in a 16-bot fight at 1280 x 720.
#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <numeric>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/random.h"
#include "game/app/app.h"
#include "game/app/play/match_screen.h"
#include "game/main/server_launcher.h"
#include "tests/support/paths.h"

namespace rb::bench {
namespace {

constexpr int warmup_frames = 480;
constexpr int bots = 16;
/// 150 ms of ping, so that each snapshot makes the client predict about a dozen ticks again.
constexpr net::Conditions link{.delay_ms = 75};

struct Options {
  app::MatchSetup setup{.map = std::string(default_map), .bots = bots, .skill = 4, .endless = true};
  int players = 1;
  int frames = 1200;
  std::string screenshot;
};

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

/// Counts the time that a local server takes, which is not the client's.
class TimedServer final : public app::LocalServer {
 public:
  TimedServer(std::unique_ptr<app::LocalServer> server, double& seconds)
      : server_(std::move(server)), seconds_(seconds) {}

  void update(double now) override {
    const double began = thread_seconds();
    server_->update(now);
    seconds_ += thread_seconds() - began;
  }
  std::string command(std::string_view line) override { return server_->command(line); }
  int human_count() const override { return server_->human_count(); }
  std::optional<float> auto_level() const override { return server_->auto_level(); }
  std::unique_ptr<net::Transport> dial(const net::Conditions& conditions) override {
    return server_->dial(conditions);
  }
  net::Address address() const override { return server_->address(); }
  std::optional<std::uint16_t> hosted_port() const override { return server_->hosted_port(); }
  bool serves_page() const override { return server_->serves_page(); }

 private:
  std::unique_ptr<app::LocalServer> server_;
  double& seconds_;
};

/// The made-up gamepads have ids that no real one reaches.
constexpr platform::PadId pad_of(int player) { return 1'000'000 + player; }

void set_button(int player, SDL_GameControllerButton button, bool down) {
  SDL_Event event{.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                              .which = pad_of(player),
                              .button = Uint8(button),
                              .state = Uint8(down)}};
  SDL_PushEvent(&event);
}

/// Runs, jumps, aims, hooks and fires at random.
void play_at_random(int player, Random& random) {
  if (random.below(20) != 0) return;
  for (Uint8 axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
    SDL_Event event{
        .caxis = {.type = SDL_CONTROLLERAXISMOTION,
                  .which = pad_of(player),
                  .axis = axis,
                  .value = Sint16(random.between(-SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MAX))}};
    SDL_PushEvent(&event);
  }
  set_button(player, SDL_CONTROLLER_BUTTON_A, random.below(2) == 0);
}

void seat_players(app::App& client, int players) {
  for (int player = 0; player < players; ++player) {
    set_button(player, SDL_CONTROLLER_BUTTON_START, true);
    set_button(player, SDL_CONTROLLER_BUTTON_START, false);
    client.frame(0);
    client.context().couch.member(player)->ready = true;
  }
}

void measure_frames(const Options& options) {
  // The player's own settings and profile are neither used nor changed.
  const test::ScratchFolder home;
  for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
    setenv(variable, home.path().c_str(), 1);
  app::ServerLauncher launcher({}, server::Log([](server::Log::Level, const std::string&) {}));
  double server_seconds = 0;
  app::Services services = launcher.services();
  services.start_local_server = [&](const app::MatchSetup& setup, const auto& hosting) {
    return std::make_unique<TimedServer>(launcher.start(setup, hosting), server_seconds);
  };
  app::App client("", link, services);
  app::Context& context = client.context();
  context.settings.vsync = false;
  seat_players(client, options.players);
  context.requests.start = std::make_unique<app::MatchScreen>(context, options.setup, std::nullopt);

  Random random(1);
  std::vector<double> own;
  std::vector<double> whole;
  for (int frame = -warmup_frames; frame < options.frames; ++frame) {
    // Until the match has loaded, a button would cancel it.
    for (int player = 0; player < options.players && frame > -warmup_frames / 2; ++player)
      play_at_random(player, random);
    const double began = platform::clock_seconds();
    const double own_began = thread_seconds() - server_seconds;
    client.frame(context.now + tick_seconds);
    // Up to here SDL has only queued the drawing.
    if (frame >= 0) own.push_back(thread_seconds() - server_seconds - own_began);
    if (frame + 1 == options.frames && !options.screenshot.empty())
      context.window.save_screenshot(options.screenshot);
    SDL_RenderPresent(context.window.renderer());
    if (frame >= 0) whole.push_back(platform::clock_seconds() - began);
  }
  if (!client.page().empty() || int(context.couch.players().size()) != options.players)
    throw Error("the match did not last");
  const auto mean = [](const std::vector<double>& times) {
    return std::accumulate(times.begin(), times.end(), 0.0) / double(times.size());
  };
  const auto slow = [](std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() * 19 / 20];
  };
  SDL_RendererInfo renderer;
  SDL_GetRendererInfo(context.window.renderer(), &renderer);
  fmt::print(
      "{} for {} with {}: {:.2f} ms of our own CPU a frame, and {:.2f} in the slowest twentieth; "
      "{:.0f} fps, and {:.0f} in the slowest twentieth\n",
      options.setup.map, options.players, renderer.name, 1000 * mean(own), 1000 * slow(own),
      1 / mean(whole), 1 / slow(whole));
}

}  // namespace
}  // namespace rb::bench

int main(int argc, char** argv) {
  rb::CommandLine program("ropeburn-frame", "Measures the client's frame.");
  rb::bench::Options options;
  std::string mode(rb::mode_name(rb::default_mode));
  program.option("--map", options.setup.map, "A Tiled map, or a stock map's name");
  program.option("--mode", mode, rb::mode_list());
  program.option("--civilians", options.setup.outbreak.civilians, 1,
                 rb::OutbreakRules::max_civilians, "In an outbreak");
  program.option("--players", options.players, 1, rb::app::max_local_players, "At one screen");
  program.option("--frames", options.frames, 1, 1'000'000, "How many to measure");
  program.option("--screenshot", options.screenshot, "A PNG file for the last frame");
  program.action([&] {
    options.setup.mode = rb::parse_mode(mode);
    rb::bench::measure_frames(options);
    return rb::exit_done;
  });
  return program.run(argc, argv);
}
