// Couch play through the whole client, with the keyboard and virtual gamepads.
#include <fmt/format.h>

#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "tests/game/main/played_app.h"
#include "tests/game/main/virtual_pad.h"

namespace rb::app {
namespace {

using test::VirtualPad;
using testing::ElementsAre;

class CouchApp : public PlayedApp {
 protected:
  CouchApp() {
    launch_past_the_welcome();
    context().settings.match = {.map = write_hall(120), .mode = Mode::tdm, .bots = 0};
  }

  /// A flat arena with three spawns.
  std::string write_hall(int width) const {
    return home
        .write(fmt::format("ropeburn/maps/hall{}.tmj", width),
               fmt::format(R"({{"type": "map", "orientation": "orthogonal", "width": {0},
      "height": 12, "tilewidth": 1, "tileheight": 1, "tilesets": [], "layers": [
        {{"type": "objectgroup", "name": "ground", "objects": [
          {{"id": 1, "x": 0, "y": 11, "width": {0}, "height": 1}}]}},
        {{"type": "objectgroup", "name": "items", "objects": [
          {{"id": 2, "type": "spawn", "x": {1}, "y": 11, "point": true}},
          {{"id": 3, "type": "spawn", "x": {2}, "y": 11, "point": true}},
          {{"id": 4, "type": "spawn", "x": {3}, "y": 11, "point": true}}]}}]}})",
                           width, width / 4, width / 2, width * 3 / 4))
        .string();
  }
  void tap(VirtualPad& pad, SDL_GameControllerButton button) {
    frame();
    pad.set(button, true);
    frame();
    pad.set(button, false);
    frame();
  }
  void join_with(VirtualPad& pad) {
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    ASSERT_EQ(app->page(), "player");
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_NE(app->page(), "player");
  }
  const MatchConnection& connection() {
    return dynamic_cast<const MatchScreen&>(*app->screen()).connection();
  }
  /// As that player's own connection has it.
  const Player& player(int number) {
    const client::Session& session = connection().session(number);
    return session.scene()->state.players.at(session.seat());
  }
  bool all_are_playing(int players) {
    for (int number = 0; number < players; ++number) {
      if (app->screen() == nullptr || !connection().has_player(number)) return false;
      const Scene* scene = connection().session(number).scene();
      if (scene == nullptr || scene->self == no_seat || !player(number).alive) return false;
    }
    return true;
  }
  void start_custom_match(int players) {
    choose("Custom Match");
    choose("Start");
    ASSERT_TRUE(play_until([&] { return all_are_playing(players); }));
    frame(3);
  }
  const view::Camera& camera(int number) { return context().views[number].camera(); }
};

TEST_F(CouchApp, TwoPadsAndTheKeyboardGoFromTheMenuThroughASplitScreenMatch) {
  VirtualPad second("second");
  VirtualPad third("third");
  press(SDL_SCANCODE_DOWN);
  join_with(second);
  tap(third, SDL_CONTROLLER_BUTTON_START);
  ASSERT_TRUE(focus("Team"));
  tap(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  tap(third, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  ASSERT_TRUE(focus("Helmet"));
  tap(third, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  tap(third, SDL_CONTROLLER_BUTTON_START);
  ASSERT_EQ(app->page(), "main");
  context().settings.match.instagib = true;
  context().settings.match.score_limit = 1;
  start_custom_match(3);
  EXPECT_EQ(player(2).team, Team::blue) << "only its own gamepad works a player's page";
  EXPECT_EQ(player(2).identity.name, "Player 3");
  EXPECT_EQ(player(2).identity.outfit.helmet, Settings().identity(2).outfit.helmet + 1);

  const std::array before{player(0).body.position, player(1).body.position,
                          player(2).body.position};
  hold(SDL_SCANCODE_A, true);
  second.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
  third.tilt(SDL_CONTROLLER_AXIS_RIGHTY, -1);
  third.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  frame(6);
  hold(SDL_SCANCODE_A, false);
  second.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
  third.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  frame(4);
  EXPECT_LT(player(0).body.position.x, before[0].x - 2);
  EXPECT_GT(player(1).body.position.x, before[1].x + 2);
  EXPECT_EQ(player(2).body.position.x, before[2].x);
  EXPECT_EQ(player(2).input.aim, Aim{900});
  EXPECT_GT(third.rumbles(), 0);
  EXPECT_EQ(second.rumbles(), 0);
  for (int number = 0; number < 3; ++number) {
    EXPECT_TRUE(camera(number).world.contains(player(number).body.centre())) << number;
    EXPECT_FALSE(overlap(camera(number).screen, camera((number + 1) % 3).screen)) << number;
  }

  third.tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0);
  third.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  const client::Session& session = connection().session(2);
  ASSERT_TRUE(play_until([&] {
    const Player& enemy = player(player(0).team == Team::red ? 0 : 1);
    const auto side = float(sign(enemy.body.position.x - player(2).body.position.x));
    for (const auto axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_RIGHTX})
      third.tilt(axis, side);
    return is_finished(session.scene()->state.phase);
  }));
  EXPECT_EQ(session.scene()->state.winning_team, Team::blue);
  for (const auto axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_RIGHTX})
    third.tilt(axis, 0);
  frame(8);
  tap(second, SDL_CONTROLLER_BUTTON_A);
  frame(8);
  const double ready_at = now;
  press(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(context().ui.typing()) << "Enter chooses a card, and does not open the chat";
  ASSERT_TRUE(
      play_until([&] { return all_are_playing(3) && !is_finished(session.scene()->state.phase); }));
  EXPECT_LT(now - ready_at, 4) << "all three were ready, so the wait is skipped";
  EXPECT_EQ(player(2).team, Team::blue);

  tap(second, SDL_CONTROLLER_BUTTON_START);
  choose("Stop playing");
  EXPECT_TRUE(play_until([&] { return server->human_count() == 2; }));
  EXPECT_THAT(context().couch.players(), ElementsAre(0, 2));
  EXPECT_GT(camera(2).screen.size().y, context().window.size().y / 2) << "two get a half each";
}

TEST_F(CouchApp, APadJoinsDuringAMatchAndOneCameraFramesASmallArena) {
  context().settings.match.map = write_hall(60);
  start_custom_match(1);
  VirtualPad second("second");
  join_with(second);
  ASSERT_TRUE(play_until([&] { return all_are_playing(2); }));
  frame();
  EXPECT_EQ(camera(0).screen, (Box{{}, context().window.size()}));
  EXPECT_GE(camera(0).world.size().x, 60);
  context().settings.always_split = true;
  frame();
  EXPECT_FALSE(overlap(camera(0).screen, camera(1).screen));
}

TEST_F(CouchApp, APadHasADeadZoneAnAimAssistThatCanBeSwitchedOffAndAnEmoteWheel) {
  context().settings.match = {.map = write_hall(40), .bots = 0};
  VirtualPad second("second");
  press(SDL_SCANCODE_DOWN);
  join_with(second);
  start_custom_match(2);
  const auto side = float(sign(player(0).body.position.x - player(1).body.position.x));
  const auto degrees_off = [&] {
    frame(2);
    return std::abs(turn_between(player(1).input.aim, aim_along({side, 0}))) / 10.0;
  };
  second.tilt(SDL_CONTROLLER_AXIS_RIGHTX, side);
  second.tilt(SDL_CONTROLLER_AXIS_RIGHTY, -0.0875F);
  EXPECT_NEAR(degrees_off(), 2.5, 0.2);
  context().settings.aim_assist = false;
  EXPECT_NEAR(degrees_off(), 5, 0.2);
  context().settings.aim_dead_zone = 70;
  second.tilt(SDL_CONTROLLER_AXIS_RIGHTX, -side / 2);
  EXPECT_NEAR(degrees_off(), 5, 0.2);

  second.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
  second.set(SDL_CONTROLLER_BUTTON_LEFTSTICK, true);
  frame(2);
  second.set(SDL_CONTROLLER_BUTTON_LEFTSTICK, false);
  EXPECT_TRUE(play_until([&] {
    return std::ranges::any_of(connection().session(0).scene()->events, [&](const Event& event) {
      return event.kind == EventKind::emote && event.actor == connection().session(1).seat() &&
             Emote(event.amount) == Emote::angry;
    });
  }));
}

TEST_F(CouchApp, JumpingWhileTheNextMapLoadsDoesNotLeaveTheMatch) {
  context().conditions.delay_ms = 150;
  start_custom_match(1);
  server->command("next");
  int frames_loading = 0;
  for (int count = 0; count < 15; ++count) {
    hold(SDL_SCANCODE_SPACE, true);
    hold(SDL_SCANCODE_SPACE, false);
    frame();
    ASSERT_NE(app->screen(), nullptr);
    frames_loading += int(connection().session().scene() == nullptr);
  }
  EXPECT_GE(frames_loading, 2);
}

TEST_F(CouchApp, AnUnpluggedPadPausesTheMatchAndGetsItsOwnPlayerBack) {
  VirtualPad second("second");
  VirtualPad third("third");
  press(SDL_SCANCODE_DOWN);
  join_with(second);
  join_with(third);
  start_custom_match(3);
  second.unplug();
  third.unplug();
  ASSERT_TRUE(play_until([&] { return connection().session().paused(); }));
  EXPECT_EQ(app->page(), "unplugged");
  third.plug();
  frame(3);
  EXPECT_EQ(context().couch.unplugged_player(), 1);
  EXPECT_TRUE(connection().session().paused());
  second.plug();
  ASSERT_TRUE(play_until([&] { return app->page().empty() && !connection().session().paused(); }));
  const std::array before{player(1).body.position.x, player(2).body.position.x};
  third.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
  frame(8);
  EXPECT_EQ(player(1).body.position.x, before[0]);
  EXPECT_GT(player(2).body.position.x, before[1] + 2);
}

TEST_F(CouchApp, StartOnTheFirstPlayersOwnPadOpensTheMenuAndAFifthPadIsTurnedAway) {
  std::array<VirtualPad, 5> pads{VirtualPad("a"), VirtualPad("b"), VirtualPad("c"), VirtualPad("d"),
                                 VirtualPad("e")};
  start_custom_match(1);
  tap(pads[0], SDL_CONTROLLER_BUTTON_X);
  tap(pads[0], SDL_CONTROLLER_BUTTON_START);
  EXPECT_EQ(app->page(), "match");
  tap(pads[0], SDL_CONTROLLER_BUTTON_START);
  for (int number = 1; number < 4; ++number) join_with(pads[number]);
  tap(pads[4], SDL_CONTROLLER_BUTTON_START);
  EXPECT_EQ(app->page(), "");
  EXPECT_TRUE(play_until([&] { return all_are_playing(4); }));

  pads[0].unplug();
  ASSERT_TRUE(play_until_page("unplugged"));
  press(SDL_SCANCODE_X);
  EXPECT_TRUE(play_until_page(""));
}

TEST_F(CouchApp, FriendsJoinARemoteServerTogetherAndOneWhoFindsItFullSitsOut) {
  VirtualPad second("second");
  VirtualPad third("third");
  press(SDL_SCANCODE_DOWN);
  join_with(second);
  join_with(third);
  const auto remote = launcher.start(context().settings.match, Hosting{"Far", "secret", 2});
  const net::Address address{net::loopback_host, remote->hosted_port().value_or(0)};
  join(context(), {net::address_text(address), "secret"});
  ASSERT_TRUE(play_until([&] {
    remote->update(now);
    return context().couch.players().size() == 2 && all_are_playing(2);
  }));
  EXPECT_NE(connection().session(0).seat(), connection().session(1).seat());

  second.unplug();
  frame(3);
  EXPECT_EQ(app->page(), "") << "a remote match cannot be paused";
}

}  // namespace
}  // namespace rb::app
