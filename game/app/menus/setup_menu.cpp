#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "game/app/menus/match_rows.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

/// The rules of a local match, and the picture of its map.
class SetupForm {
 public:
  /// The form also offers this map if the catalog lacks it, as when it came from the command line.
  explicit SetupForm(const std::string& map) { catalog_.include(map); }

  const MapCatalog& catalog() const { return catalog_; }

  void show_rules(Ui& ui, MatchSetup& setup, Box& list) {
    catalog_.read_next();
    if (choice_of(ui, next_row(list), "Mode", setup.mode, mode_titles())) setup.score_limit = 0;
    std::vector<MapChoice> maps = choices_of(catalog_.offered_for(setup.mode));
    maps.push_back({"", "All in turn"});
    map_row(ui, next_row(list), setup.map, maps);
    if (has_walkers(setup.mode)) outbreak_rows(ui, list, setup.outbreak);
    slider(ui, next_row(list), "Bots", setup.bots, limits::bots, 1, "", "None");
    choice(ui, next_row(list), "Bot skill", setup.skill, skill_names);
    if (has_walkers(setup.mode)) return;
    const int usual = usual_score_limit(setup.mode);
    slider(ui, next_row(list), fmt::format("Limit in {}", score_unit(setup.mode)),
           setup.score_limit, {0, usual < 10 ? 20 : 100}, 1, "", usual > 0 ? "Usual" : "None");
    slider(ui, next_row(list), "Time limit", setup.minutes, {0, 30}, 1, " min", "None");
    if (!is_race(setup.mode)) toggle(ui, next_row(list), "Instagib", setup.instagib);
    if (has_teams(setup.mode)) toggle(ui, next_row(list), "Friendly fire", setup.friendly_fire);
  }

  void show_map(Context& context, const MatchSetup& setup, Box& area) {
    const CatalogMap* entry = catalog_.find(setup.map);
    const std::vector<const CatalogMap*> offered = catalog_.offered_for(setup.mode);
    if (entry == nullptr && !offered.empty())
      entry = offered[int(context.now / 2) % offered.size()];
    draw_match_summary(context, area, pictures_, entry != nullptr ? entry->map : nullptr,
                       setup.mode);
    context.ui.paint().paragraph(area, obstacle(setup), {type::small, ink::bad});
  }

  /// Starts the match, or shows why it cannot be played.
  void play(Context& context, const MatchSetup& setup,
            const std::optional<Hosting>& hosting) const {
    start(context, [&] {
      if (const std::string why = obstacle(setup); !why.empty()) throw Error(why);
      return std::make_unique<MatchScreen>(context, setup, hosting);
    });
  }

 private:
  std::string obstacle(const MatchSetup& setup) const {
    if (const CatalogMap* entry = catalog_.find(setup.map)) {
      if (std::string why = entry->obstacle(setup.mode); !why.empty()) return why;
    }
    return "";
  }

  MapCatalog catalog_{own_maps_folder()};
  MapPictures pictures_;
};

class SetupMenu final : public Menu {
 public:
  explicit SetupMenu(bool hosting) : hosting_(hosting) {}

  std::string_view name() const override { return hosting_ ? "host" : "custom"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    MatchSetup& setup = context.settings.match;
    Box area =
        panel(ui, hosting_ ? "Host a match" : "Custom match", {940, hosting_ ? 610.0F : 490.0F});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    Box side = cut_right(area, 380, 30);
    Box list = ui.begin_scroll("options", area);
    if (hosting_) show_hosting(context, list);
    form_.show_rules(ui, setup, list);
    ui.end_scroll(list.min.y);
    form_.show_map(context, setup, side);
    if (hosting_) {
      ui.paint().paragraph(
          side,
          "Players on your network will find it under Join, and you get links to send to others.",
          {type::small, ink::dim});
    }
    if (!push_button(ui, cut_right(rest, 220), hosting_ ? "Open server" : "Start",
                     Emphasis::primary))
      return;
    const Settings& settings = context.settings;
    const Hosting hosting{settings.host_name.empty() ? default_name(settings) : settings.host_name,
                          password_, settings.host_max_players};
    form_.play(context, setup, hosting_ ? std::optional(hosting) : std::nullopt);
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

  bool hosting_;
  SetupForm form_{""};
  std::string password_;
};

/// A change of the bots' skill alone applies to the match that is on. Any other starts a new one.
class ChangeMatchMenu final : public Menu {
 public:
  ChangeMatchMenu(MatchConnection& match, MatchSetup& began)
      : match_(match), began_(began), form_(began.map), present_(began) {
    present_.rotation.clear();
    if (const Scene* scene = match.session().scene()) {
      present_.mode = scene->rules.mode;
      const CatalogMap* entry = form_.catalog().find(scene->terrain->map());
      if (entry != nullptr) present_.map = entry->source;
    }
    wanted_ = present_;
  }

  std::string_view name() const override { return "change"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, "Change the match", {940, 490});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    Box side = cut_right(area, 380, 30);
    Box list = ui.begin_scroll("options", area);
    form_.show_rules(ui, wanted_, list);
    ui.end_scroll(list.min.y);
    form_.show_map(context, wanted_, side);
    MatchSetup same_skill = wanted_;
    same_skill.skill = present_.skill;
    const bool skill_only = same_skill == present_ && wanted_ != present_;
    if (!push_button(ui, cut_right(rest, 220), skill_only ? "Set skill" : "Start",
                     Emphasis::primary))
      return;
    if (!skill_only) {
      form_.play(context, wanted_, std::nullopt);
      return;
    }
    match_.local_server()->command(wanted_.skill == 0 ? "skill auto"
                                                      : fmt::format("skill {}", wanted_.skill));
    began_.skill = wanted_.skill;
    context.requests.resume = true;
  }

 private:
  MatchConnection& match_;
  MatchSetup& began_;
  SetupForm form_;
  MatchSetup present_;
  MatchSetup wanted_;
};

}  // namespace

std::unique_ptr<Menu> setup_menu(bool hosting) { return std::make_unique<SetupMenu>(hosting); }

std::unique_ptr<Menu> change_match_menu(MatchConnection& match, MatchSetup& setup) {
  return std::make_unique<ChangeMatchMenu>(match, setup);
}

}  // namespace rb::app
