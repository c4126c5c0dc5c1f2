// The menus in and around a match.
#include <imgui.h>

#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/play/vote_panel.h"
#include "tests/game/main/played_app.h"

namespace rb::app {
namespace {

using testing::HasSubstr;

TEST_F(PlayedApp, ChoosingAModeMovesToAMapThatSupportsIt) {
  launch_past_the_welcome();
  choose("Custom Match");
  const MatchSetup& setup = context().settings.match;
  for (int step = 0; step < mode_count; ++step) {
    choose("Mode");
    EXPECT_EQ(why_unplayable(load_map(setup.map).map, setup.mode), std::nullopt) << setup.map;
    EXPECT_EQ(focus("Hunting share"), setup.mode == Mode::outbreak);
  }
}

TEST_F(PlayedApp, ChangingAMatchStartsFromItsPresentMapAndFromTheStoredLevel) {
  progress::ProfileStore(data_folder() / "profile.toml").record({.auto_level = 4.5F});
  launch_past_the_welcome();
  const MatchSetup setup{.mode = Mode::tdm, .bots = 0, .rotation = {"wreck", "shrine"}};
  context().requests.start = std::make_unique<MatchScreen>(context(), setup, std::nullopt);
  open_match_menu();
  choose("Change the match");
  choose("Start");
  EXPECT_EQ(asked, (MatchSetup{.map = "wreck", .mode = Mode::tdm, .bots = 0, .auto_level = 4.5F}));
}

TEST_F(PlayedApp, AVoteForAnotherModeKeepsThePresentMap) {
  launch_past_the_welcome();
  context().requests.start = std::make_unique<MatchScreen>(
      context(), MatchSetup{.map = "wreck", .bots = 0}, Hosting{"Ours"});
  ASSERT_TRUE(play_until_page("invite"));
  choose("Play");
  open_match_menu();
  choose("Call a vote");
  EXPECT_FALSE(focus("Call the vote")) << "it opens on what is being played";
  choose("Mode");
  choose("Call the vote");
  EXPECT_TRUE(
      play_until([&] { return server->command("status").find("tdm") != std::string::npos; }));
  EXPECT_THAT(server->command("status"), HasSubstr("wreck"));
}

TEST_F(PlayedApp, AHostSeesChatBehindTheMenuAndIsAskedBeforeDroppingAGuest) {
  launch_past_the_welcome();
  context().requests.start = std::make_unique<MatchScreen>(
      context(), MatchSetup{.map = write_sprint("sprint.tmj"), .bots = 0}, Hosting{"Ours"});
  const net::Address address{net::loopback_host, server->hosted_port().value_or(0)};
  client::Session guest({net::address_text(address), {"Bo"}});
  ASSERT_TRUE(play_until([&] {
    guest.update(now, {});
    return guest.scene() != nullptr;
  }));
  ASSERT_TRUE(play_until_page("invite"));
  choose("Play");
  open_match_menu();
  frame(3);
  const int drawn_before = ImGui::GetDrawData()->TotalVtxCount;
  server->command("say " + std::string(100, 'm'));
  frame(3);
  EXPECT_GT(ImGui::GetDrawData()->TotalVtxCount, drawn_before + 400);

  choose("Leave");
  EXPECT_EQ(app->page(), "question");
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(app->page(), "match") << "going back is the default";
  choose("Leave");
  choose("Close it");
  EXPECT_EQ(app->page(), "main");
}

TEST_F(PlayedApp, ThePasswordBoxTakesTypingAtOnceAndSaysWhenAPasswordWasWrong) {
  launch_past_the_welcome();
  std::vector<int> drawn;
  for (const char* tried : {"", "guess"}) {
    context().requests.open = password_menu({"127.0.0.1:1", tried});
    frame(5);
    EXPECT_TRUE(context().ui.typing());
    drawn.push_back(ImGui::GetDrawData()->TotalVtxCount);
    context().requests.back = true;
    frame();
  }
  EXPECT_GT(drawn[1], drawn[0] + 40);
}

TEST_F(PlayedApp, TheVoteBoxHoldsALongQuestionInASmallWindow) {
  launch_past_the_welcome();
  Painter& paint = context().ui.paint();
  const std::string question = "Play Last team standing on The Tower of Lifts, by night?";
  const Box box = vote_box(paint, question, "");
  EXPECT_GT((box.size().y - vote_box(paint, "Go?", "").size().y) / line_height(type::strong) + 1,
            paint.width(question, type::strong) / box.size().x);
  EXPECT_TRUE(paint.canvas().contains(box.max));
}

}  // namespace
}  // namespace rb::app
