// What a client draws and records, against what really happened on the server.
#include <gmock/gmock.h>

#include <utility>

#include "game/client/replay_player.h"
#include "tests/server/host/gateway/test_gateway.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb {
namespace {

using test::GatewayClient;
using test::TestGateway;

/// Longer than the shield of a new life.
constexpr double settling_seconds = 4;

TEST(Interpolation, OthersAreDrawnSmoothlyWhereTheyWereAtTheTimeThatInputsName) {
  for (const net::Conditions conditions : {net::Conditions{}, {75, 20, 5}}) {
    TestGateway test(test::room(60, 14));
    const Seat runner = test.add_player(Vec2{22, 13});
    const GatewayClient& client = test.join({.conditions = conditions}, Vec2{30, 13});
    test.run(settling_seconds);
    double worst_error = 0;
    float longest_step = 0;
    float travelled = 0;
    Vec2 before = client.scene().state.players[runner].body.position;
    test.run(6, [&] {
      const Tick tick = test.state().tick();
      const Buttons jump = tick % 70 < 20 ? button::jump : 0;
      test.inputs[runner] = {Buttons(button::toward(tick / 60 % 2 == 0 ? 1 : -1) | jump), {1350}};
      // The server judges this client's shots against the others as they stood then.
      const Scene& scene = client.scene();
      const Tick seen = scene.state.tick() - test.player(client).input.rewind;
      const Vec2 drawn = scene.state.players[runner].body.position;
      float error = 1000;
      for (Tick near = seen - 1; near <= seen + 1 && near < tick; ++near) {
        const Vec2 from = test.history.at(near)[runner].body.position;
        const Vec2 to = test.history.at(near + 1)[runner].body.position;
        for (int part = 0; part <= 8; ++part) {
          error = std::min(error, distance(drawn, mix(from, to, float(part) / 8)));
        }
      }
      worst_error = std::max<double>(worst_error, error);
      longest_step = std::max(longest_step, distance(drawn, before));
      travelled += distance(drawn, std::exchange(before, drawn));
    });
    EXPECT_GT(travelled, 60);
    EXPECT_LT(worst_error, conditions.perfect() ? 0.15 : 0.5);
    // Moving a whole snapshot at a time would take steps of 0.4 to 0.9.
    EXPECT_LT(longest_step, conditions.perfect() ? 0.25 : 0.5);
    EXPECT_EQ(client.scene().state.players[runner].input.aim, Aim{1350});
  }
}

TEST(Prediction, IsCorrectedOnceForEachHitAndIsThenExactAgain) {
  // Any other floor would stop the push within a tick.
  TestGateway test(test::room(60, 14, Tile::ice));
  // From this close, the first bolt hits before the client can know of it.
  const Seat shooter = test.add_player(Vec2{25, 13});
  const GatewayClient& client = test.join({.conditions = {75}}, Vec2{26, 13});
  const Seat own = client.session->seat();
  test.run(settling_seconds);
  ASSERT_EQ(client.session->stats().mispredicted, 0);

  float longest_step = 0;
  Vec2 before = client.scene().state.players[own].body.position;
  const auto watch = [&] {
    const Vec2 drawn = client.scene().state.players[own].body.position;
    longest_step = std::max(longest_step, distance(drawn, std::exchange(before, drawn)));
  };
  for (int shot = 0; shot < 3; ++shot) {
    test.inputs[shooter] = {button::fire};
    test.run(0.05, watch);
    test.inputs[shooter] = {};
    test.run(1, watch);
  }
  const Player& real = test.player(client);
  const Player& drawn = client.scene().state.players[own];
  EXPECT_EQ(real.vitals.health, max_health - 3 * spec(Weapon::blaster).damage);
  EXPECT_EQ(drawn.vitals, real.vitals);
  EXPECT_GT(real.body.position.x, 26.01F);
  EXPECT_LT(distance(drawn.body.position, real.body.position), 0.001F);
  EXPECT_THAT(client.session->stats().mispredicted, testing::AllOf(testing::Ge(1), testing::Le(3)));
  EXPECT_LT(longest_step, (real.body.position.x - 26) / 3 / 2) << "a correction is spread out";
  EXPECT_EQ(std::ranges::count(client.events, EventKind::hurt, &Event::kind), 3);
}

TEST(Prediction, FollowsTheRopeOfAPlayerWhoDragsIt) {
  TestGateway test(test::room(60, 14));
  const Seat puller = test.add_player(Vec2{20, 13});
  const GatewayClient& client = test.join({.conditions = {40}}, Vec2{33, 13});
  const Seat own = client.session->seat();
  test.run(settling_seconds);
  test.inputs[puller] = {button::hook};
  // Where the client drew itself, by tick, once it knew of the rope.
  std::map<Tick, Vec2> predicted;
  std::optional<Tick> caught_at;
  test.run(2, [&] {
    const Scene& scene = client.scene();
    if (!caught_at && test.state().players[puller].body.hook.state == HookState::in_player) {
      caught_at = test.state().tick();
    }
    if (caught_at && test.state().tick() > *caught_at + 8 &&
        test.state().tick() < *caught_at + 20) {
      predicted[scene.state.tick()] = scene.state.players[own].body.position;
    }
  });
  ASSERT_GT(predicted.size(), 8);
  const auto real = [&](Tick tick) { return test.history.at(tick)[own].body.position; };
  EXPECT_GT(distance(real(predicted.begin()->first), real(predicted.rbegin()->first)), 1.5F);
  const auto& [tick, drawn] = *predicted.rbegin();
  EXPECT_LT(distance(drawn, real(tick + 1)), 0.4F);
  test.inputs[puller] = {};
  test.run(2);
  EXPECT_LT(
      distance(client.scene().state.players[own].body.position, test.player(client).body.position),
      0.001F);
}

class RemovedProjectiles : public testing::TestWithParam<protocol::Version> {
 protected:
  /// Fires one bolt, from out of the client's view toward it, and returns as it leaves the gun.
  void fire_from_afar(const Rules& rules, double at_seconds) {
    test.emplace(test::room(160, 14), rules);
    shooter = test->add_player(Vec2{125, 13});
    client = &test->join({.conditions = {20}, .newest_version = GetParam()}, Vec2{70, 13});
    test->run(at_seconds - test->now);
    test->inputs[shooter] = {button::fire, {1800}};
    while (test->state().projectiles.empty()) test->run(0.001);
    test->inputs[shooter] = {};
  }
  /// How far left the client draws any projectile in the next second.
  float furthest_drawn() {
    float furthest = 1000;
    test->run(1, [&] {
      for (const Projectile& shot : client->scene().state.projectiles) {
        furthest = std::min(furthest, shot.position.x);
      }
    });
    return furthest;
  }

  std::optional<TestGateway> test;
  GatewayClient* client = nullptr;
  Seat shooter = no_seat;
};

TEST_P(RemovedProjectiles, OneThatIsLeftAloneFliesIntoView) {
  fire_from_afar({}, 2);
  EXPECT_LT(furthest_drawn(), 90);
}

TEST_P(RemovedProjectiles, EndAtTheClientWhenTheOwnerLeavesOrSpectatesOutOfView) {
  for (const Command::Kind kind : {Command::Kind::leave, Command::Kind::spectate}) {
    fire_from_afar({}, 2);
    test->run(0.06);
    test->world->apply({kind, shooter});
    EXPECT_THAT(furthest_drawn(), testing::AllOf(testing::Gt(115), testing::Lt(125)));
  }
}

TEST_P(RemovedProjectiles, EndAtTheClientWhenThePhaseChanges) {
  fire_from_afar({.warmup_ticks = to_ticks(2.1), .countdown_ticks = to_ticks(3)}, 2);
  ASSERT_EQ(test->state().phase, Phase::warmup);
  EXPECT_THAT(furthest_drawn(), testing::AllOf(testing::Gt(115), testing::Lt(125)));
  EXPECT_EQ(test->state().phase, Phase::countdown);
}

TEST_P(RemovedProjectiles, EndAtTheClientWhenTheyHitSomebodyOutOfView) {
  fire_from_afar({}, 2);
  test->add_player(Vec2{118, 13});
  EXPECT_THAT(furthest_drawn(), testing::AllOf(testing::Gt(115), testing::Lt(125)));
}

TEST_P(RemovedProjectiles, TheOwnEndWhenThePlayerSpectates) {
  fire_from_afar({}, 2);
  test->run(1);
  client->controls = {.pressed = button::fire, .aim = {1800}};
  while (test->state().projectiles.empty()) test->run(0.001);
  test->world->apply({Command::Kind::spectate, client->session->seat()});
  EXPECT_THAT(furthest_drawn(), testing::AllOf(testing::Gt(55), testing::Lt(70)));
}

INSTANTIATE_TEST_SUITE_P(Version, RemovedProjectiles,
                         testing::Values(protocol::oldest_version, protocol::newest_version),
                         testing::PrintToStringParamName());

TEST(AClientsReplay, ShowsItsOwnPlayerAsTheServerHadIt) {
  for (const protocol::Version version : {protocol::oldest_version, protocol::newest_version}) {
    const test::ScratchFolder folder;
    TestGateway test(test::room(60, 14));
    test.add_player();
    GatewayClient& client =
        test.join({.conditions = {50}, .newest_version = version}, Vec2{30, 13});
    const Seat own = client.session->seat();
    test.run(1);
    client.session->start_recording(folder.path());
    test.run(4, [&] {
      const Tick tick = test.state().tick();
      const Buttons hook = tick % 80 < 25 ? button::hook : 0;
      client.controls = {Buttons(button::toward(int(tick / 30 % 3) - 1) | hook | button::fire), 0,
                         turned({}, int(tick) * 30)};
    });
    client.session->stop_recording();

    protocol::ReplayReader replay(*std::filesystem::directory_iterator(folder.path()));
    EXPECT_EQ(replay.header().viewer, own);
    int compared = 0;
    for (std::size_t chunk = 0; chunk < replay.chunks().size(); ++chunk) {
      for (const protocol::ReplaySnapshot& snapshot : replay.read_chunk(chunk).snapshots) {
        const Player& got = snapshot.state.players.at(own);
        const Player& real = test.history.at(snapshot.state.tick())[own];
        ASSERT_EQ(got.input.aim, real.input.aim);
        ASSERT_EQ(got.input.side(), real.input.side());
        ASSERT_LT(distance(got.body.position, real.body.position), 0.03F);
        ASSERT_EQ(got.body.stance, real.body.stance);
        ASSERT_EQ(got.body.hook.state, real.body.hook.state);
        ASSERT_TRUE(!real.body.hook.out() ||
                    distance(got.body.hook.tip, real.body.hook.tip) < 0.03F);
        ASSERT_EQ(got.loadout, real.loadout);
        ASSERT_EQ(got.vitals, real.vitals);
        for (const Event& event : snapshot.events) {
          if (event.kind != EventKind::fired) continue;
          ASSERT_EQ(event.position, test.history.at(event.tick)[own].body.centre());
        }
        ++compared;
      }
    }
    EXPECT_GT(compared, 110);
  }
}

TEST(AClientsReplay, OfASpectatorFollowsThePlayerThatItWatched) {
  const test::ScratchFolder folder;
  TestGateway test(test::room(60, 14));
  test.add_player();
  const Seat watched = test.add_player();
  const GatewayClient& client = test.join();
  test.world->apply({Command::Kind::spectate, client.session->seat()});
  client.session->tell(protocol::Watch{watched});
  test.run(0.5);
  client.session->start_recording(folder.path());
  test.run(0.5);
  client.session->stop_recording();
  const client::ReplayPlayer player(*std::filesystem::directory_iterator(folder.path()));
  EXPECT_EQ(player.scene().viewer, watched);
}

TEST(Deaths, OnlyTheVictimIsToldWhatItsKillerHadLeft) {
  TestGateway test(test::room(60, 14));
  const Seat killer = test.add_player(Vec2{25, 13});
  const GatewayClient& victim = test.join({}, Vec2{28, 13});
  const GatewayClient& bystander = test.join({}, Vec2{20, 13});
  test.inputs[killer] = {button::fire};
  for (int i = 0; i < 100 && test.player(victim).alive; ++i) test.run(0.1);
  test.run(0.5);
  for (const GatewayClient* client : {&victim, &bystander}) {
    const auto death = std::ranges::find(client->events, EventKind::died, &Event::kind);
    ASSERT_NE(death, client->events.end());
    EXPECT_EQ(death->killer,
              client == &victim ? std::optional(KillerVitals{max_health, 0}) : std::nullopt);
  }
}

}  // namespace
}  // namespace rb
