// ropeburn-lab: a window onto the crawler and the bots.
#include <SDL.h>
#include <fmt/format.h>

#include <utility>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/platform/gui.h"
#include "tools/programs/lab/crawl_page.h"
#include "tools/programs/lab/match_page.h"

namespace rb::lab {
namespace {

constexpr float panel_width = 360;

struct Flags {
  std::string map;
  bool match = false;
  bool slowly = false;
  std::string screenshot;
  double after = 0;
};

class Lab {
 public:
  explicit Lab(const Flags& flags)
      : flags_(flags), inspected_(std::in_place, load_map(flags.map), flags.slowly) {}

  void run() {
    const double began = platform::clock_seconds();
    for (double last = began; take_events(); window_.present()) {
      const double now = platform::clock_seconds();
      const auto ticks =
          int(std::min(Tick(now * ticks_per_second) - Tick(last * ticks_per_second), Tick{6}));
      if (Tick(now * 4) != Tick(last * 4) && inspected_->was_saved()) reload();
      gui_.begin_frame(float(now - std::exchange(last, now)), 0.9F);
      show(ticks);
      window_.clear();
      gui_.render();
      if (flags_.screenshot.empty() || now - began < flags_.after) continue;
      window_.save_screenshot(flags_.screenshot);
      return;
    }
  }

 private:
  bool take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return false;
      gui_.handle(event);
    }
    return true;
  }

  void reload() {
    try {
      LoadedMap loaded = load_map(flags_.map);
      crawl_page_.reset();
      match_page_.reset();
      inspected_.emplace(std::move(loaded), flags_.slowly);
      problem_.clear();
    } catch (const Error& error) {
      problem_ = fmt::format("Showing the map as it was: {}", error.what());
    }
  }

  void show(int ticks) {
    const Vec2 size = window_.size();
    if (std::exchange(fitted_to_, size) != size)
      plot_.fit(inspected_->loaded().map, Box{{panel_width, 0}, size}.grown(-12));
    const std::optional<Vec2> click = plot_.handle_mouse();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({panel_width, size.y});
    ImGui::Begin("lab", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    print(inspected_->loaded().name + ": the wheel zooms, the right button pans");
    if (!problem_.empty()) print(problem_);
    if (ImGui::Button("Crawl again")) reload();
    ImGui::SameLine();
    ImGui::Checkbox("slowly", &flags_.slowly);
    ImGui::BeginTabBar("pages");
    if (ImGui::BeginTabItem("Crawl")) {
      crawl_page_.show(*inspected_, *roster_, plot_, click, ticks);
      ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem(
            "Match", nullptr,
            std::exchange(flags_.match, false) ? ImGuiTabItemFlags_SetSelected : 0)) {
      match_page_.show(*inspected_, plot_, click, ticks);
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
    ImGui::End();
  }

  Flags flags_;
  std::optional<InspectedMap> inspected_;
  std::shared_ptr<const brain::Roster> roster_ =
      std::make_shared<const brain::Roster>(brain::user_characters_folder());
  platform::Window window_{{.title = "Ropeburn lab", .width = 1500, .height = 860}};
  platform::Gui gui_{window_};
  Plot plot_;
  Vec2 fitted_to_;
  CrawlPage crawl_page_;
  MatchPage match_page_{roster_};
  std::string problem_;
};

}  // namespace
}  // namespace rb::lab

int main(int argc, char** argv) {
  rb::CommandLine program(
      "ropeburn-lab", "Shows a map's crawl and its bots' minds. It reloads when the map is saved.");
  rb::lab::Flags flags;
  program.argument("MAP", flags.map, "A Tiled map, or a stock map's name");
  program.flag("--match", flags.match, "Open on the match");
  program.flag("--slowly", flags.slowly, "Hold the crawl back, to watch it");
  program.option("--screenshot", flags.screenshot, "Write a PNG, and exit");
  program.option("--after", flags.after, 0, 86'400, "Seconds until that screenshot");
  program.action([&] {
    rb::lab::Lab(flags).run();
    return rb::exit_done;
  });
  return program.run(argc, argv);
}
