// The pages of the menus, each in the file of its name.
#pragma once

#include <functional>

#include "game/app/context.h"

namespace rb::app {

class MatchConnection;

std::unique_ptr<Menu> main_menu();
/// The Custom Match page or, with `hosting`, the Host page.
std::unique_ptr<Menu> setup_menu(bool hosting);
std::unique_ptr<Menu> join_menu(Context& context);
std::unique_ptr<Menu> replays_menu();
std::unique_ptr<Menu> settings_menu();
/// The menu that Escape opens in a match. The connection must outlive it.
std::unique_ptr<Menu> match_menu(MatchConnection& match);

/// What the Join list says beside a server's name: why it would refuse the player, if it would.
std::string_view server_remark(const client::ServerRow& server);

/// These two are in dialogs.cpp.
std::unique_ptr<Menu> notice_menu(std::string heading, std::string text);
std::unique_ptr<Menu> password_menu(std::string server);

/// Switches to the screen that `make` returns, or shows the Error that it throws.
void start(Context& context, const std::function<std::unique_ptr<Screen>()>& make);
void join(Context& context, const std::string& server, const std::string& password = "");

inline const std::array<std::string, 6> skill_names{"Matches you", "1: Rookie",  "2: Casual",
                                                    "3: Regular",  "4: Veteran", "5: Expert"};

}  // namespace rb::app
