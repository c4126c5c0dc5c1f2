// A local match: the client's connection, with the real server in the same process.
#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <mutex>

#include "engine/core/error.h"
#include "game/app/play/admin_console.h"
#include "game/app/play/career_recorder.h"
#include "game/main/server_launcher.h"
#include "tests/support/process.h"

namespace rb::app {
namespace {

using client::ConnectionState;
using testing::HasSubstr;

class LocalMatch : public testing::Test {
 protected:
  LocalMatch() {
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
      setenv(variable, home.path().c_str(), 1);
  }

  void start(const std::optional<Hosting>& hosting = {}, const net::Conditions& conditions = {}) {
    match.emplace(client::SessionOptions{.identity = {"Ada"},
                                         .password = hosting ? hosting->password : "",
                                         .conditions = conditions},
                  launcher.start(setup, hosting));
    ASSERT_TRUE(run_until([&] { return match->session().scene() != nullptr; }));
  }
  void run(double seconds, const client::Controls& controls = {}) {
    for (const double end = now + seconds; now < end; now += 1.0 / 60) {
      if (match) match->update(now, {controls});
      if (guest) guest->update(now, {});
    }
  }
  bool run_until(const std::function<bool()>& done) {
    return test::eventually([&] {
      run(0.03);
      return done();
    });
  }
  const WorldState& state() const { return match->session().scene()->state; }
  Vec2 position() const { return state().players.at(match->session().seat()).body.position; }

  test::ScratchFolder home;
  MatchSetup setup{.map = (test::source_folder() / "maps/courses/platforms.tmx").string(),
                   .bots = 0};
  /// The crawl's thread calls it when it cannot store its result.
  std::function<void()> on_warning = [] {};
  ServerLauncher launcher{{.bind = "127.0.0.1", .port = 0, .countdown = 0},
                          server::Log([this](server::Log::Level level, const std::string&) {
                            if (level == server::Log::Level::warning) on_warning();
                          })};
  std::optional<MatchConnection> match;
  std::optional<client::Session> guest;
  double now = 1000;
};

TEST_F(LocalMatch, ResumesWhereItWasAfterAStallOfAnyLength) {
  start();
  const Vec2 spawn = position();
  run(0.5);
  run(0.3, {.held = button::right});
  run(1);
  const auto terrain = match->session().scene()->terrain;
  for (const double stall : {1.0, 16.0, 8 * 3600.0}) {
    const Tick tick = state().tick();
    const Vec2 before = position();
    ASSERT_NE(before, spawn);
    now += stall;
    run(1);
    ASSERT_EQ(match->session().status().connection, ConnectionState::playing) << stall;
    EXPECT_EQ(match->session().scene()->terrain, terrain) << "the match was restarted";
    EXPECT_NEAR(double(state().tick() - tick), 70, 12) << stall;
    EXPECT_EQ(position(), before) << stall;
  }
  EXPECT_EQ(match->session().stats().rejoins, 0);
  const Vec2 before = position();
  run(0.3, {.held = button::left});
  EXPECT_LT(position().x, before.x - 1);
}

TEST_F(LocalMatch, StandsStillForAsLongAsItIsPaused) {
  start();
  run(1);
  match->local_server()->command("pause");
  run(0.2);
  const Tick tick = state().tick();
  run(20);
  EXPECT_EQ(state().tick(), tick);
  match->local_server()->command("resume");
  run(1);
  EXPECT_NEAR(double(state().tick() - tick), 60, 10);
  EXPECT_EQ(match->session().stats().rejoins, 0);
}

TEST_F(LocalMatch, PlaysByTheChosenRulesAndOpensNoPort) {
  setup = {.map = "shrine",
           .mode = Mode::tdm,
           .bots = 3,
           .instagib = true,
           .friendly_fire = true,
           .score_limit = 77,
           .minutes = 2};
  start();
  run(2);
  const Rules& rules = match->session().scene()->rules;
  EXPECT_EQ(rules.mode, Mode::tdm);
  EXPECT_TRUE(rules.instagib && rules.friendly_fire);
  EXPECT_EQ(rules.score_limit, 77);
  EXPECT_EQ(rules.time_limit_ticks, to_ticks(120));
  EXPECT_EQ(ranking(state()).size(), 4U);
  EXPECT_TRUE(match->is_private());
  EXPECT_EQ(match->invitation(), nullptr);
}

TEST_F(LocalMatch, SeatsALineupOnItsSidesUnderTheNamesThatTheLadderShows) {
  setup.mode = Mode::tdm;
  setup.lineup = {{"sniper", 4}, {"coward", 1}, {"chaser", 2}, {"careful", 2, true}};
  start();
  run(3);
  ASSERT_EQ(ranking(state()).size(), 5U);
  const Player& self = state().players.at(match->session().seat());
  for (const progress::LadderBot& bot : setup.lineup) {
    const auto seated = std::ranges::find(
        state().players, launcher.services().character_identity(bot.character), &Player::identity);
    ASSERT_NE(seated, state().players.end()) << bot.character;
    EXPECT_EQ(are_allies(self, *seated), bot.ally) << bot.character;
  }
  EXPECT_EQ(match->local_server()->auto_level(), std::nullopt);
}

TEST_F(LocalMatch, KnowsEveryCharacterOfTheLadder) {
  const Services services = launcher.services();
  for (const auto& rung : progress::read_ladder(test::source_folder() / "assets/ladder.toml")) {
    for (const progress::LadderBot& bot : rung.bots) {
      const std::string name = services.character_identity(bot.character).name;
      if (&bot == rung.bots.data() && !bot.ally) {
        EXPECT_THAT(rung.intro, HasSubstr(name));
      }
    }
  }
}

TEST_F(LocalMatch, SavesTheLevelThatAutoHasReachedWhenItIsLeft) {
  setup.bots = 1;
  setup.auto_level = 4.5F;
  progress::ProfileStore store(home.path() / "profile.toml");
  start();
  {
    CareerRecorder recorder(store, *match);
    run(3);
    recorder.update();
    // Changing sides while alive counts as a death.
    match->session().tell(protocol::ChangeSide{protocol::SideRequest::spectate});
    match->session().tell(protocol::ChangeSide{protocol::SideRequest::play});
    run(8);
    recorder.update();
  }
  const progress::Profile saved = progress::ProfileStore(home.path() / "profile.toml").profile();
  EXPECT_GE(saved.career.deaths, 1);
  EXPECT_THAT(saved.auto_level.value_or(0), testing::AllOf(testing::Gt(3.5F), testing::Lt(4.5F)));
}

TEST_F(LocalMatch, PassesOnTheRulesOfAnOutbreak) {
  setup.mode = Mode::outbreak;
  setup.outbreak = {20, 0.5F, Difficulty::hard};
  start();
  EXPECT_EQ(match->session().scene()->rules.outbreak, setup.outbreak);
}

TEST_F(LocalMatch, SimulatesDelayJitterAndLoss) {
  start();
  run(4);
  EXPECT_LT(match->session().stats().ping_ms, 40);
  EXPECT_EQ(match->session().stats().loss_percent, 0);
  start({}, {.delay_ms = 75, .jitter_ms = 40, .loss_percent = 25});
  run(6);
  EXPECT_THAT(match->session().stats().ping_ms, testing::AllOf(testing::Gt(170), testing::Lt(300)));
  EXPECT_GT(match->session().stats().loss_percent, 0);
}

TEST_F(LocalMatch, RefusesAMapThatLacksWhatTheModeNeeds) {
  setup.mode = Mode::ctf;
  EXPECT_THAT([&] { launcher.start(setup, {}); }, testing::ThrowsMessage<Error>(HasSubstr("flag")));
}

TEST_F(LocalMatch, AnswersAdminCommandsWithoutAPassword) {
  start();
  AdminConsole console;
  console.run("status", *match);
  EXPECT_THAT(console.take_answer(now), HasSubstr("points: Ada"));
  console.run("statsu", *match);
  EXPECT_THAT(console.take_answer(now), HasSubstr("did you mean 'status'"));
  EXPECT_EQ(console.take_answer(now), "");
}

TEST_F(LocalMatch, WhenHostedTakesAFriendOverUdpAndSaysGoodbye) {
  start(Hosting{"Ada's server", "word"});
  const net::Address address{net::loopback_host, match->local_server()->hosted_port().value()};
  guest.emplace(client::SessionOptions{net::address_text(address), {"Bo"}, "word"});
  ASSERT_TRUE(run_until([&] { return guest->scene() != nullptr && ranking(state()).size() == 2; }));
  EXPECT_EQ(guest->status().server_name, "Ada's server");
  EXPECT_EQ(guest->scene()->state.players.at(match->session().seat()).identity.name, "Ada");

  match.reset();
  EXPECT_TRUE(test::eventually([&] {
    guest->update(now, {});
    return guest->status().over();
  }));
  EXPECT_EQ(guest->status().reason, protocol::Reason::shutdown);
}

TEST_F(LocalMatch, CanBeLeftWhileItsCrawlIsStillBusy) {
  struct Signals {
    std::promise<void> busy;
    std::promise<void> left;
    std::promise<bool> left_while_busy;
    std::once_flag once;
  };
  const auto signals = std::make_shared<Signals>();
  setenv("XDG_CACHE_HOME", home.write("not a folder", "").c_str(), 1);
  on_warning = [signals] {
    std::call_once(signals->once, [&] {
      signals->busy.set_value();
      const auto status = signals->left.get_future().wait_for(std::chrono::seconds(20));
      signals->left_while_busy.set_value(status == std::future_status::ready);
    });
  };
  start();
  ASSERT_EQ(signals->busy.get_future().wait_for(std::chrono::seconds(120)),
            std::future_status::ready);
  match.reset();
  signals->left.set_value();
  EXPECT_TRUE(signals->left_while_busy.get_future().get());
}

}  // namespace
}  // namespace rb::app
