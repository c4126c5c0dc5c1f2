// Inviting friends, dropped files, and what the client does in a browser's tab.
#include <fmt/format.h>

#include "game/app/play/match_screen.h"
#include "game/app/play/replay_viewer.h"
#include "tests/game/main/played_app.h"
#include "tests/support/without_threads.h"

namespace rb::app {
namespace {

void drop(const Path& file) {
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
  SDL_PushEvent(&event);
}

const Scene* scene_of(const App& app) {
  const auto* match = dynamic_cast<const MatchScreen*>(app.screen());
  return match != nullptr ? match->connection().session().scene() : nullptr;
}

TEST_F(PlayedApp, AHostCopiesALinkWhosePortTakesWebSocketPlayers) {
  launch_past_the_welcome();
  context().requests.start = std::make_unique<MatchScreen>(
      context(), MatchSetup{.map = write_sprint("sprint.tmj"), .bots = 0}, Hosting{"Ours"});
  ASSERT_TRUE(play_until_page("invite"));
  EXPECT_TRUE(focus("Open the ports on my router")) << "it waits for the host's consent";
  choose("lan address");
  const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
  EXPECT_THAT(copied.get(), testing::StartsWith("ropeburn://"));
  const std::uint16_t port = net::parse_server(copied.get(), 0).port;
  EXPECT_EQ(port, server->hosted_port());
  client::Session guest({fmt::format("ws://127.0.0.1:{}", port), {"Bo"}});
  EXPECT_TRUE(play_until([&] {
    guest.update(net::steady_seconds(), {});
    return guest.scene() != nullptr;
  }));

  drop(write_sprint("other.tmj"));
  frame(2);
  EXPECT_EQ(app->page(), "question") << "a stray drop must not end everybody's match";
}

TEST_F(PlayedApp, ADroppedMapOrReplayOpensAndAnythingElseGetsANotice) {
  launch_past_the_welcome();
  drop(home.write("notes.txt", ""));
  frame(2);
  EXPECT_EQ(app->page(), "notice");
  drop(shipped_folder() / "assets/backdrop.rbr");
  frame(2);
  EXPECT_NE(dynamic_cast<const ReplayViewer*>(app->screen()), nullptr);
  drop(write_sprint("sprint.TMJ"));
  ASSERT_TRUE(play_until([&] { return scene_of(*app) != nullptr; }));
  EXPECT_TRUE(is_race(scene_of(*app)->rules.mode));
}

TEST_F(PlayedApp, WithoutThreadsBotsPlayAndAHiddenTabPausesThem) {
  const test::WithoutThreads as_in_a_browser;
  launch_past_the_welcome();
  context().requests.start = std::make_unique<MatchScreen>(
      context(), MatchSetup{.map = "shrine", .bots = 3, .skill = 5}, std::nullopt);
  ASSERT_TRUE(play_until([&] {
    return scene_of(*app) != nullptr &&
           std::ranges::any_of(scene_of(*app)->state.players,
                               [](const Player& player) { return player.score.hooks > 0; });
  }));
  const Tick before = scene_of(*app)->state.tick();
  for (int i = 0; i < 100; ++i) app->hidden_frame(now += 0.1);
  frame(5);
  EXPECT_EQ(app->page(), "match");
  EXPECT_LT(scene_of(*app)->state.tick() - before, ticks_per_second);
  app.reset();
}

TEST_F(PlayedApp, AHiddenTabKeepsItsSeatOnline) {
  const auto remote =
      launcher.start({.map = write_sprint("sprint.tmj"), .bots = 0}, Hosting{"Far"});
  launch_past_the_welcome();
  const std::string link = fmt::format("ws://127.0.0.1:{}", remote->hosted_port().value_or(0));
  context().requests.start = std::make_unique<MatchScreen>(context(), JoinRequest{link});
  const auto play_hidden_until = [&](Tick tick) {
    return test::eventually([&] {
      app->hidden_frame(now += 0.1);
      remote->update(now);
      return scene_of(*app) != nullptr && scene_of(*app)->state.tick() > tick;
    });
  };
  EXPECT_TRUE(play_hidden_until(to_ticks(70)));
  EXPECT_EQ(remote->human_count(), 1);
}

}  // namespace
}  // namespace rb::app
