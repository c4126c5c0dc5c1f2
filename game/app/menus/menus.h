// The pages of the menus, each in the file of its name.
#pragma once

#include <functional>

#include "game/app/context.h"
#include "game/app/ladder/ladder_match.h"
#include "game/app/play/join_request.h"

namespace rb::app {

class Challenge;
class Invitation;
class MatchConnection;

std::unique_ptr<Menu> main_menu();
/// The Custom Match page or, with `hosting`, the Host page.
std::unique_ptr<Menu> setup_menu(bool hosting);
/// The same page for a private match that is being played, which began as `setup`. The arguments
/// must outlive it.
std::unique_ptr<Menu> change_match_menu(MatchConnection& match, MatchSetup& setup);
/// After a match of the ladder, give its index and, if it was played to its end, its result.
std::unique_ptr<Menu> ladder_menu(Context& context, std::optional<int> played = {},
                                  std::optional<RungResult> result = {});
std::unique_ptr<Menu> profile_menu(Context& context);
/// The first launch's offer of the training.
std::unique_ptr<Menu> welcome_menu();
/// It opens on `chosen`, a stock name or a path, or else on the first course not yet finished.
std::unique_ptr<Menu> course_menu(Context& context, std::string chosen = "");

/// A finished run of a time trial. Times are in ticks.
struct Finish {
  std::string map;  ///< A stock name or a path.
  std::string title;
  int ticks = 0;
  int best_before = 0;  ///< 0 for none.
  std::optional<int> bot_ticks;
};
/// The trial must outlive it.
std::unique_ptr<Menu> finish_menu(Finish finish, Challenge& trial);

std::unique_ptr<Menu> join_menu(Context& context);
std::unique_ptr<Menu> replays_menu();
std::unique_ptr<Menu> settings_menu();
/// The menu that Escape or Start opens in a match, for the player who pressed it. The arguments
/// must outlive it. `setup` is how a local match began, and `challenge` may be null.
std::unique_ptr<Menu> match_menu(MatchConnection& match, int player, MatchSetup& setup,
                                 Challenge* challenge);
/// The invitation must outlive it.
std::unique_ptr<Menu> invite_menu(Invitation& invitation);
/// The connection must outlive it.
std::unique_ptr<Menu> vote_menu(MatchConnection& match);

/// What the Join list says beside a server's name: why it would refuse the player, if it would.
std::string_view server_remark(const client::ServerRow& server);

/// Binds the control, and returns what the Controls page says when another action has lost it.
std::string rebind(Bindings& bindings, Action action, int slot, platform::Control control);

/// These are in couch_menus.cpp. `player` is one of those at this machine, numbered from 0.
std::unique_ptr<Menu> player_menu(int player);
/// It stays open until no gamepad is missing.
std::unique_ptr<Menu> unplugged_menu();
std::string unplugged_notice(const Context& context, int player);

/// These are in dialogs.cpp.
std::unique_ptr<Menu> notice_menu(std::string heading, std::string text);
/// After that request was refused. If it had a password, the page says that it was wrong.
std::unique_ptr<Menu> password_menu(JoinRequest request);
/// Asks before something that cannot be undone. `verb` names the button that calls `confirmed`.
std::unique_ptr<Menu> question_menu(std::string heading, std::string text, std::string verb,
                                    std::function<void(Context&)> confirmed);

/// Switches to the screen that `make` returns, or shows the Error that it throws.
void start(Context& context, const std::function<std::unique_ptr<Screen>()>& make);
void join(Context& context, JoinRequest request);

inline const std::array<std::string, 6> skill_names{"Matches you", "1: Rookie",  "2: Casual",
                                                    "3: Regular",  "4: Veteran", "5: Expert"};

}  // namespace rb::app
