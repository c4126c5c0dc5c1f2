#include <fmt/format.h>

#include "game/app/menus/menus.h"
#include "game/app/play/match_connection.h"
#include "game/app/ui/widgets.h"
#include "game/client/replay_player.h"
#include "game/map/load.h"

namespace rb::app {
namespace {

class VoteMenu final : public Menu {
 public:
  explicit VoteMenu(MatchConnection& match) : match_(match) {}

  std::string_view name() const override { return "vote"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, match_.is_private() ? "Change the match" : "Call a vote", {640, 330});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    const auto proposal = [&](std::string_view title, int& index,
                              std::span<const std::string> options, std::string_view verb) {
      if (options.empty()) return false;
      Box strip = next_row(area);
      const bool called = push_button(ui, cut_right(strip, 150, 12), verb);
      choice(ui, strip, title, index, options);
      return called;
    };
    std::vector<std::string> others;
    const Scene* scene = match_.session().scene();
    for (Seat seat = 0; scene != nullptr && seat < max_seats; ++seat) {
      const Player* player = scene->state.player(seat);
      if (player != nullptr && !player->identity.bot && seat != match_.session().seat())
        others.push_back(player->identity.name);
    }
    std::string call;
    if (proposal("Map", map_, maps_, "Set map")) call = "map " + maps_[map_];
    if (proposal("Mode", mode_, modes_, "Set mode"))
      call = fmt::format("mode {}", mode_name(Mode(mode_)));
    if (proposal("Bot skill", skill_, skill_names, "Set skill"))
      call = skill_ == 0 ? "skill auto" : fmt::format("skill {}", skill_);
    if (proposal("Player", player_, others, "Kick")) call = "kick " + others[player_];
    if (call.empty()) return;
    match_.session().tell(protocol::LobbyCommand{"vote " + call});
    context.requests.resume = true;
  }

 private:
  MatchConnection& match_;
  std::vector<std::string> maps_ = stock_maps();
  std::vector<std::string> modes_ = mode_titles();
  int map_ = 0;
  int mode_ = 0;
  int skill_ = 0;
  int player_ = 0;
};

class MatchMenu final : public Menu {
 public:
  explicit MatchMenu(MatchConnection& match) : match_(match) {}

  std::string_view name() const override { return "match"; }

  void show(Context& context) override {
    using protocol::SideRequest;
    Ui& ui = context.ui;
    client::Session& session = match_.session();
    const Scene* scene = session.scene();
    const Player* self = scene != nullptr ? scene->state.player(session.seat()) : nullptr;
    const bool watching = self != nullptr && self->spectating;
    const bool hosting = match_.is_hosted();
    const bool teams = self != nullptr && self->team != Team::none;
    Box area = panel(ui, session.paused() ? "Paused" : "Menu",
                     {400, 384.0F + (hosting ? 78.0F : 0) + (teams ? 48.0F : 0)});
    if (hosting)
      ui.paint().text(left_of(cut_top(area, 22, 8)), "Friends join at " + match_.lan_address(),
                      {type::small, ink::gold});
    const auto entry = [&](std::string_view title) {
      return push_button(ui, cut_top(area, 40, 8), title);
    };
    const auto change_side = [&](SideRequest side) {
      session.tell(protocol::ChangeSide{side});
      context.requests.resume = true;
    };
    context.requests.resume =
        push_button(ui, cut_top(area, 40, 8), "Resume", Emphasis::primary) || ui.backed();
    if (hosting && entry("Pause for all")) match_.local_server()->command("pause");
    if (entry(watching ? "Join the match" : "Spectate"))
      change_side(watching ? SideRequest::play : SideRequest::spectate);
    if (teams && entry("Change team"))
      change_side(self->team == Team::red ? SideRequest::blue : SideRequest::red);
    if (entry(match_.is_private() ? "Change the match" : "Call a vote"))
      context.requests.open = std::make_unique<VoteMenu>(match_);
    if (entry(session.recording() ? "Stop recording" : "Record a replay")) {
      session.recording() ? session.stop_recording()
                          : session.start_recording(client::replay_folder());
      context.requests.resume = true;
    }
    if (entry("Settings")) context.requests.open = settings_menu();
    if (entry("Leave")) context.requests.leave = true;
  }

 private:
  MatchConnection& match_;
};

}  // namespace

std::unique_ptr<Menu> match_menu(MatchConnection& match) {
  return std::make_unique<MatchMenu>(match);
}

}  // namespace rb::app
