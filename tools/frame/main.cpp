// ropeburn-frame: what a frame of a 16-bot fight costs at 1280 x 720, HUD and sound included.
#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <numeric>

#include "bots/brain/roster.h"
#include "engine/core/command_line.h"
#include "engine/core/folders.h"
#include "engine/platform/gui.h"
#include "game/app/hud/hud.h"
#include "game/map/load.h"
#include "game/view/sound_player.h"
#include "tools/tournament/match_setup.h"

namespace rb::bench {
namespace {

constexpr int warmup_frames = 240;

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

void measure_frames(const std::string& map, const Rules& rules, int frames) {
  server::Match match = tool::start_match(tool::crawl_for_matches(map, load_map(map).map),
                                          {.rules = rules, .bots = {16, {.skill = 4}}},
                                          std::make_shared<const brain::Roster>());
  const Path assets = shipped_folder() / "assets";
  const view::Artwork artwork(assets);
  const view::Themes themes(assets);
  platform::Window window({.vsync = false});
  platform::Gui gui(window);
  view::SoundPlayer sound_player(assets);
  view::View view(window.renderer(), sound_player, artwork, themes);
  view::Icons icons(window.renderer(), artwork, themes);
  app::Painter paint(gui.fonts());
  app::KillFeed kill_feed;

  double own_seconds = 0;
  std::vector<double> times;
  for (int frame = -warmup_frames; frame < frames; ++frame) {
    match.tick();
    const World& world = match.world();
    const double began = platform::clock_seconds();
    SDL_PumpEvents();
    const double own_began = thread_seconds();
    const Scene scene{world.terrain(),
                      world.rules(),
                      world.state(),
                      0,
                      0,
                      {world.events().begin(), world.events().end()},
                      {},
                      0};
    window.clear();
    view.draw(scene, tick_seconds);
    kill_feed.update(scene, tick_seconds);
    gui.begin_frame(tick_seconds);
    paint.resize(window.size(), 1);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({window.size().x, window.size().y});
    ImGui::Begin("hud", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
    app::draw_hud({paint, icons}, scene, view.camera(), kill_feed,
                  {.crosshair = window.size() / 3});
    ImGui::End();
    gui.render();
    // Up to here SDL has only queued the drawing.
    if (frame >= 0) own_seconds += thread_seconds() - own_began;
    SDL_RenderPresent(window.renderer());
    if (frame >= 0) times.push_back(platform::clock_seconds() - began);
  }
  std::ranges::sort(times);
  SDL_RendererInfo renderer;
  SDL_GetRendererInfo(window.renderer(), &renderer);
  fmt::print(
      "{} with {}: {:.2f} ms of our own CPU a frame; {:.0f} fps, and {:.0f} in the slowest "
      "twentieth\n",
      map, renderer.name, 1000 * own_seconds / frames,
      frames / std::accumulate(times.begin(), times.end(), 0.0), 1 / times[times.size() * 19 / 20]);
}

}  // namespace
}  // namespace rb::bench

int main(int argc, char** argv) {
  rb::CommandLine program("ropeburn-frame", "Measures the client's frame.");
  std::string map(rb::default_map);
  std::string mode(rb::mode_name(rb::default_mode));
  rb::Rules rules;
  int frames = 1200;
  program.option("--map", map, "A Tiled map, or a stock map's name");
  program.option("--mode", mode, rb::mode_list());
  program.option("--civilians", rules.outbreak.civilians, 1, rb::OutbreakRules::max_civilians,
                 "In an outbreak");
  program.option("--frames", frames, 1, 1'000'000, "How many to measure");
  program.action([&] {
    rules.mode = rb::parse_mode(mode);
    rb::bench::measure_frames(map, rules, frames);
    return rb::exit_done;
  });
  return program.run(argc, argv);
}
