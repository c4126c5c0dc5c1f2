#include <fmt/format.h>

#include <algorithm>

#include "game/app/menus/match_rows.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_connection.h"
#include "game/app/ui/widgets.h"
#include "game/protocol/version.h"

namespace rb::app {
namespace {

constexpr std::array<std::string_view, 3> vote_tabs{"Match", "Bots", "Kick"};

/// It opens on the present map and mode, and offers only what the server's version can play.
class VoteMenu final : public Menu {
 public:
  explicit VoteMenu(MatchConnection& match) : match_(match) {
    for (int mode = 0; mode < mode_count; ++mode) {
      if (protocol::needed_version({}, Mode(mode)) <= match.session().version())
        modes_.push_back(Mode(mode));
    }
    if (const Scene* scene = match.session().scene()) {
      present_map_ = std::shared_ptr<const Map>(scene->terrain, &scene->terrain->map());
      present_ = scene->rules;
      if (const CatalogMap* entry = catalog_.find(*present_map_)) present_source_ = entry->source;
    }
    source_ = present_source_;
    wanted_ = present_;
  }

  std::string_view name() const override { return "vote"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, "Call a vote", {900, 490});
    tabs(ui, cut_top(area, 32, 12), tab_, vote_tabs);
    Box rest;
    context.requests.back = footer(ui, area, rest);
    const std::string call = tab_ == 0   ? show_match(context, area)
                             : tab_ == 1 ? show_bots(ui, area)
                                         : show_kick(ui, area);
    if (call.empty()) return;
    const bool called =
        push_button(ui, cut_right(rest, 220, 16), "Call the vote", Emphasis::primary);
    ui.paint().text(right_of(rest), "/vote " + call,
                    {type::small, ink::dim, Align::right, rest.size().x});
    if (!called) return;
    match_.session().tell(protocol::LobbyCommand{"vote " + call});
    context.requests.resume = true;
  }

 private:
  // Each of these shows a tab, and returns what it proposes, if anything.

  std::string show_match(Context& context, Box area) {
    Ui& ui = context.ui;
    Box side = cut_right(area, 340, 30);
    std::vector<std::string> titles;
    titles.reserve(modes_.size());
    for (const Mode mode : modes_) titles.emplace_back(mode_title(mode));
    int index = int(std::ranges::find(modes_, wanted_.mode) - modes_.begin()) % int(modes_.size());
    choice(ui, next_row(area), "Mode", index, titles);
    wanted_.mode = modes_[index];
    map_row(ui, next_row(area), source_, map_choices());
    const CatalogMap* entry = catalog_.find(source_);
    draw_match_summary(context, side, pictures_, entry != nullptr ? entry->map : present_map_,
                       wanted_.mode);
    if (has_walkers(wanted_.mode) && (!has_walkers(present_.mode) || source_ != present_source_)) {
      cut_top(area, 6);
      ui.paint().paragraph(
          area, "Once it is on, you can vote here on its difficulty, civilians and hunting share.",
          {type::small, ink::dim});
    }
    const std::string mode(mode_name(wanted_.mode));
    if (source_ == present_source_) {
      if (wanted_.mode != present_.mode) return "mode " + mode;
      return has_walkers(present_.mode) ? show_outbreak(ui, area) : "";
    }
    if (wanted_.mode == present_.mode) return "map " + source_;
    if (match_.session().version() > protocol::oldest_version) return "map " + source_ + " " + mode;
    ui.paint().paragraph(area, "This server changes one thing a vote. The map comes first.",
                         {type::small, ink::gold});
    return "map " + source_;
  }

  /// A vote is on one setting, so changing another puts the earlier one back.
  std::string show_outbreak(Ui& ui, Box area) {
    OutbreakRules shown = wanted_.outbreak;
    outbreak_rows(ui, area, shown);
    const auto keep_if_changed = [&](auto OutbreakRules::* setting) {
      if (shown.*setting == wanted_.outbreak.*setting) return false;
      wanted_.outbreak = present_.outbreak;
      wanted_.outbreak.*setting = shown.*setting;
      return true;
    };
    if (!keep_if_changed(&OutbreakRules::difficulty) && !keep_if_changed(&OutbreakRules::civilians))
      keep_if_changed(&OutbreakRules::hunt);
    const OutbreakRules& rules = wanted_.outbreak;
    if (rules.difficulty != present_.outbreak.difficulty)
      return fmt::format("difficulty {}", difficulty_names()[int(rules.difficulty)]);
    if (rules.civilians != present_.outbreak.civilians)
      return fmt::format("civilians {}", rules.civilians);
    return rules != present_.outbreak ? fmt::format("hunt {}", rules.hunt) : "";
  }

  std::vector<MapChoice> map_choices() const {
    std::vector<const CatalogMap*> maps = catalog_.offered_for(wanted_.mode);
    std::erase_if(maps, [&](const CatalogMap* entry) {
      return protocol::needed_version(*entry->map, wanted_.mode) > match_.session().version();
    });
    std::vector<MapChoice> choices = choices_of(maps);
    const bool stays = present_map_ && !why_unplayable(*present_map_, wanted_.mode);
    if (choices.empty() ||
        (stays && std::ranges::count(choices, present_source_, &MapChoice::source) == 0))
      choices.insert(choices.begin(), {present_source_, present_map_ ? present_map_->title : ""});
    return choices;
  }

  std::string show_bots(Ui& ui, Box area) {
    choice(ui, next_row(area), "Bot skill", skill_, skill_names);
    return skill_ == 0 ? "skill auto" : fmt::format("skill {}", skill_);
  }

  std::string show_kick(Ui& ui, Box area) {
    std::vector<std::string> others;
    const Scene* scene = match_.session().scene();
    for (Seat seat = 0; scene != nullptr && seat < max_seats; ++seat) {
      const Player* player = scene->state.player(seat);
      if (player != nullptr && !player->identity.bot && seat != match_.session().seat())
        others.push_back(player->identity.name);
    }
    if (others.empty()) {
      ui.paint().text(area.centre(), "You are the only human here.",
                      {type::body, ink::faint, Align::centre});
      return "";
    }
    choice(ui, next_row(area), "Player", player_, others);
    return "kick " + others[player_];
  }

  MatchConnection& match_;
  MapCatalog catalog_{{}};
  MapPictures pictures_;
  std::vector<Mode> modes_;
  std::shared_ptr<const Map> present_map_;
  std::string present_source_;  ///< Empty when the present map is not a stock one.
  Rules present_;
  std::string source_;
  Rules wanted_;
  int tab_ = 0;
  int skill_ = 0;
  int player_ = 0;
};

}  // namespace

std::unique_ptr<Menu> vote_menu(MatchConnection& match) {
  return std::make_unique<VoteMenu>(match);
}

}  // namespace rb::app
