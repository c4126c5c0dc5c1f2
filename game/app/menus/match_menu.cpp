#include <fmt/format.h>

#include <algorithm>

#include "game/app/menus/menus.h"
#include "game/app/play/challenge.h"
#include "game/app/play/match_connection.h"
#include "game/app/ui/widgets.h"
#include "game/client/replay_player.h"

namespace rb::app {
namespace {

class MatchMenu final : public Menu {
 public:
  MatchMenu(MatchConnection& match, int player, MatchSetup& setup, Challenge* challenge)
      : match_(match), player_(player), setup_(setup), challenge_(challenge) {}

  std::string_view name() const override { return "match"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    if (!match_.has_player(player_)) {
      context.requests.resume = true;
      return;
    }
    const std::vector<Choice> choices = list_choices(context);
    const float height = choices.size() > 7 ? 32 : 40;
    const std::string note = connection_note();
    const float width = std::max(400.0F, ui.paint().width(note, type::small) + 60);
    const std::string heading = player_ > 0                 ? fmt::format("Player {}", player_ + 1)
                                : match_.session().paused() ? "Paused"
                                                            : "Menu";
    Box area =
        panel(ui, heading,
              {width, 144 + (height + 8) * float(choices.size()) + (note.empty() ? 0.0F : 30.0F)});
    if (!note.empty()) {
      ui.paint().text(left_of(cut_top(area, 22, 8)), note,
                      {type::small, ink::dim, Align::left, area.size().x});
    }
    context.requests.resume =
        push_button(ui, cut_top(area, 40, 8), "Resume", Emphasis::primary) || ui.backed();
    for (const Choice& each : choices) {
      if (push_button(ui, cut_top(area, height, 8), each.title)) each.act();
    }
  }

 private:
  struct Choice {
    std::string_view title;
    std::function<void()> act;
  };

  std::string connection_note() const {
    if (match_.local_server() != nullptr) return "";
    const std::string& key = match_.session().server_key();
    return key.empty() ? "Not encrypted" : "Encrypted, key " + key;
  }

  void add_open_match_choices(Context& context, std::vector<Choice>& choices) {
    using protocol::SideRequest;
    client::Session& session = match_.session(player_);
    const Scene* scene = session.scene();
    const Player* self = scene != nullptr ? scene->state.player(session.seat()) : nullptr;
    const auto to_side = [&](SideRequest side) {
      return [&session, &context, side] {
        session.tell(protocol::ChangeSide{side});
        context.requests.resume = true;
      };
    };
    if (match_.is_hosted()) {
      choices.push_back(
          {"Invite friends", [&] { context.requests.open = invite_menu(*match_.invitation()); }});
      choices.push_back({"Pause for all", [this] { match_.local_server()->command("pause"); }});
    }
    if (self != nullptr && self->spectating) {
      choices.push_back({"Join the match", to_side(SideRequest::play)});
    } else {
      choices.push_back({"Spectate", to_side(SideRequest::spectate)});
    }
    if (self != nullptr && self->team != Team::none && has_teams(scene->rules.mode)) {
      choices.push_back(
          {"Change team", to_side(self->team == Team::red ? SideRequest::blue : SideRequest::red)});
    }
    if (player_ > 0) {
      choices.push_back({"Name and look", [&] { context.requests.open = player_menu(player_); }});
      choices.push_back({"Stop playing", [&] { context.couch.remove(player_); }});
    } else if (match_.is_private()) {
      choices.push_back(
          {"Change the match", [&] { context.requests.open = change_match_menu(match_, setup_); }});
    } else {
      choices.push_back({"Call a vote", [&] { context.requests.open = vote_menu(match_); }});
    }
  }

  std::vector<Choice> list_choices(Context& context) {
    client::Session& session = match_.session();
    std::vector<Choice> choices;
    if (challenge_ != nullptr) {
      choices.push_back({"Start again", [&] { challenge_->start_again(context); }});
    } else {
      add_open_match_choices(context, choices);
    }
    if (const int absent = context.couch.unplugged_player().value_or(0); absent > 0) {
      choices.push_back(
          {"Drop the unplugged player", [&context, absent] { context.couch.remove(absent); }});
    }
    if (player_ > 0) return choices;
    choices.push_back({session.recording() ? "Stop recording" : "Record a replay", [&] {
                         session.recording() ? session.stop_recording()
                                             : session.start_recording(client::replay_folder());
                         context.requests.resume = true;
                       }});
    choices.push_back({"Settings", [&] { context.requests.open = settings_menu(); }});
    choices.push_back({"Leave", [&] { leave(context); }});
    return choices;
  }

  void leave(Context& context) {
    const int guests = match_.guest_count();
    if (guests == 0) {
      context.requests.leave = true;
      if (challenge_ != nullptr) context.requests.open = challenge_->home_page(context);
      return;
    }
    context.requests.open = question_menu(
        "Close the server?",
        fmt::format("You are the host, so leaving ends the match for {}.",
                    guests == 1 ? "one other player" : fmt::format("{} other players", guests)),
        "Close it", [](Context& confirmed) { confirmed.requests.leave = true; });
  }

  MatchConnection& match_;
  int player_;
  MatchSetup& setup_;
  Challenge* challenge_;
};

}  // namespace

std::unique_ptr<Menu> match_menu(MatchConnection& match, int player, MatchSetup& setup,
                                 Challenge* challenge) {
  return std::make_unique<MatchMenu>(match, player, setup, challenge);
}

}  // namespace rb::app
