#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/ui/widgets.h"
#include "game/map/load.h"

namespace rb::app {
namespace {

/// The stock arenas, the player's own maps, and "" for all arenas in turn.
std::vector<std::string> map_sources() {
  std::vector<std::string> own;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(data_folder() / "maps", ignored)) {
    const std::string ending = keyword(file.path().extension().string());
    if (ending == ".tmx" || ending == ".tmj" || ending == ".json")
      own.push_back(file.path().string());
  }
  std::ranges::sort(own);
  std::vector<std::string> sources = stock_maps();
  sources.insert(sources.end(), own.begin(), own.end());
  sources.emplace_back();
  return sources;
}

class SetupMenu final : public Menu {
 public:
  explicit SetupMenu(bool hosting) : hosting_(hosting), sources_(map_sources()) {
    for (const std::string& source : sources_) {
      std::string title = clean_text(Path(source).stem().string());
      titles_.push_back(source.empty() ? "All in turn"
                                       : capitals(title.substr(0, 1)) + title.substr(1));
    }
  }

  std::string_view name() const override { return hosting_ ? "host" : "custom"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    MatchSetup& setup = context.settings.match;
    Box area =
        panel(ui, hosting_ ? "Host a match" : "Custom match", {940, hosting_ ? 600.0F : 480.0F});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    const Box side = cut_right(area, 380, 30);
    Box list = ui.begin_scroll("options", area);
    if (hosting_) show_hosting(context, list);
    show_rules(ui, setup, list);
    ui.end_scroll(list.min.y);
    show_map(context, side);
    if (!push_button(ui, cut_right(rest, 220), hosting_ ? "Open server" : "Start",
                     Emphasis::primary))
      return;
    const Settings& settings = context.settings;
    const Hosting hosting{settings.host_name.empty() ? default_name(settings) : settings.host_name,
                          password_, settings.host_max_players};
    start(context, [&] {
      if (!problem_.empty()) throw Error(problem_);
      return std::make_unique<MatchScreen>(context, setup,
                                           hosting_ ? std::optional(hosting) : std::nullopt);
    });
  }

 private:
  static std::string default_name(const Settings& settings) {
    return settings.player.name + "'s server";
  }

  void show_hosting(Context& context, Box& list) {
    Settings& settings = context.settings;
    text_field(context.ui, next_row(list), "Server name", settings.host_name,
               {protocol::max_server_name_bytes, default_name(settings)});
    text_field(context.ui, next_row(list), "Password", password_, {64, "None", true});
    slider(context.ui, next_row(list), "Most players", settings.host_max_players,
           limits::max_players, 1);
  }

  void show_rules(Ui& ui, MatchSetup& setup, Box& list) {
    int index =
        int(std::ranges::find(sources_, setup.map) - sources_.begin()) % int(sources_.size());
    choice(ui, next_row(list), "Map", index, titles_);
    setup.map = sources_[index];
    choice_of(ui, next_row(list), "Mode", setup.mode, mode_titles());
    slider(ui, next_row(list), "Bots", setup.bots, limits::bots, 1, "", "None");
    choice(ui, next_row(list), "Bot skill", setup.skill, skill_names);
    slider(ui, next_row(list), "Score limit", setup.score_limit, {0, 100}, 1, "", "Usual");
    slider(ui, next_row(list), "Time limit", setup.minutes, {0, 30}, 1, " min", "None");
    toggle(ui, next_row(list), "Instagib", setup.instagib);
    if (has_teams(setup.mode)) toggle(ui, next_row(list), "Friendly fire", setup.friendly_fire);
  }

  void show_map(Context& context, Box area) {
    Painter& paint = context.ui.paint();
    const MatchSetup& setup = context.settings.match;
    const Box picture = cut_top(area, area.size().x * 0.6F, 10);
    if (shown_ != setup.map) {
      shown_ = setup.map;
      map_.reset();
      preview_ = {};
      try {
        map_ = load_map(setup.map.empty() ? default_map : setup.map).map;
        preview_ = context.icons.preview(*map_, int(picture.size().x * paint.scale()),
                                         int(picture.size().y * paint.scale()));
      } catch (const Error& error) {
        problem_ = error.what();
      }
    }
    paint.fill(picture, ink::night);
    paint.sprite(preview_.sprite(), picture);
    paint.outline(picture, ink::edge, 0, 2);
    if (map_) {
      problem_ = setup.map.empty() ? "" : why_unplayable(*map_, setup.mode).value_or("");
      paint.paragraph(area,
                      setup.map.empty()
                          ? "Every arena that suits the match"
                          : fmt::format("{} x {} tiles, {} spawns{}", map_->width, map_->height,
                                        map_->spawns.size(), map_->flags.empty() ? "" : ", flags"),
                      {type::small, ink::dim});
    }
    paint.paragraph(area, problem_, {type::small, ink::bad});
    if (hosting_)
      paint.paragraph(area, "Players on your network will find it under Join.",
                      {type::small, ink::dim});
  }

  bool hosting_;
  std::vector<std::string> sources_;
  std::vector<std::string> titles_;
  std::string password_;
  std::optional<std::string> shown_;
  std::optional<Map> map_;
  platform::Texture preview_;
  std::string problem_;
};

}  // namespace

std::unique_ptr<Menu> setup_menu(bool hosting) { return std::make_unique<SetupMenu>(hosting); }

}  // namespace rb::app
