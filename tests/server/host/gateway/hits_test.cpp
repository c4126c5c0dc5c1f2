// Whether what a player sees hit is hit, and how being hit and dragged is predicted, on a bad link.
// ROPEBURN_SHOTS sets the number of shots for each weapon, and has the figures printed.
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>
#include <iostream>

#include "engine/core/random.h"
#include "tests/server/host/gateway/test_gateway.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/swarm/hit_tally.h"

namespace rb {
namespace {

using test::GatewayClient;
using test::TestGateway;

constexpr net::Conditions bad_link{75, 20, 5};
constexpr Rules rewinding{.rewind_projectiles = true};

/// No command heals or arms a player, so these tests reach into the world.
Player& tamper_with(TestGateway& test, Seat seat) {
  return const_cast<Player&>(test.state().players.at(seat));
}

void arm(Player& player, Weapon weapon) {
  player.loadout.held = weapon;
  player.loadout.owned |= std::uint8_t(1 << int(weapon));
  player.loadout.magazine[int(weapon)] = std::uint8_t(spec(weapon).magazine);
}

/// A target runs to and fro on a platform above the shooter, so that every shot crosses its way and
/// one that misses has no ground to burst on.
class ShootingRange {
 public:
  ShootingRange(Weapon weapon, const Rules& rules)
      : weapon_(weapon),
        test_(range_map(), rules),
        target_(test_.add_player(Vec2{middle, track})),
        client_(test_.join({.conditions = bad_link}, Vec2{middle, 39})) {
    test_.run(4, [&] { keep_target_running(); });
  }

  /// Leads the target as it is drawn, and is wrong by up to `error` tiles.
  void shoot(int count, float error) {
    while (test_.player(client_).score.shots < count && test_.now < 10 + 3 * count)
      test_.run(0.1, [&] {
        watch();
        aim(error);
      });
    test_.run(2.5, [&] { watch(); });
  }

  int shots() const { return test_.player(client_).score.shots; }
  tool::HitTally tally;
  int direct_hits = 0;
  int drawn_after_burst = 0;

 private:
  static constexpr float middle = 40;
  static constexpr float track = 33;
  static constexpr float half_track = 14;

  static Map range_map() {
    Map map = test::room(80, 40);
    test::paint(map, 1, int(track), 78, 1, Tile::platform);
    return map;
  }

  /// It takes no damage and is not thrown, so it moves steadily.
  void keep_target_running() {
    Player& target = tamper_with(test_, target_);
    if (std::abs(target.body.position.x - middle) > half_track)
      side_ = target.body.position.x > middle ? -1 : 1;
    target.vitals.health = max_health;
    target.body.velocity = {float(side_) * tuning.run_speed, 0};
    test_.inputs[target_] = {button::toward(side_)};
    Player& shooter = tamper_with(test_, client_.session->seat());
    shooter.vitals.health = max_health;
    arm(shooter, weapon_);
  }

  void watch() {
    keep_target_running();
    const Scene& scene = client_.scene();
    tally.note(scene);
    for (const Event& event : scene.events) {
      if (event.kind == EventKind::exploded) last_burst_ = event.tick - event.amount;
      direct_hits += int(event.kind == EventKind::hurt && event.target == target_ &&
                         event.amount == spec(weapon_).damage);
    }
    drawn_after_burst +=
        int(std::ranges::count(scene.state.projectiles, last_burst_, &Projectile::fired_at));
  }

  void aim(float error) {
    const Player& self = client_.scene().state.players[client_.session->seat()];
    const Body& drawn = client_.scene().state.players[target_].body;
    const WeaponSpec& gun = spec(weapon_);
    client_.controls.held = 0;
    if (self.loadout.cooldown_ticks > 1 || std::abs(drawn.velocity.x) < tuning.run_speed - 1)
      return;
    const Vec2 start = drawn.centre() + Vec2{random_.uniform(-error, error), 0};
    for (float seconds = 0.02F; seconds < 0.7F; seconds += 0.002F) {
      const Vec2 meeting = start + drawn.velocity * seconds;
      const Vec2 way = meeting - self.body.centre() - Vec2{0, gun.gravity * seconds * seconds / 2};
      if (length(way) > gun.speed * seconds) continue;
      if (std::abs(meeting.x - middle) < half_track - 1)
        client_.controls = {button::fire, 0, aim_along(way)};
      return;
    }
  }

  Weapon weapon_;
  TestGateway test_;
  Seat target_;
  GatewayClient& client_;
  int side_ = 1;
  Tick last_burst_ = never;
  Random random_;
};

struct ProjectilesOnABadLink : testing::TestWithParam<Weapon> {
  const char* asked = std::getenv("ROPEBURN_SHOTS");
  int shots = asked != nullptr ? std::atoi(asked) : 20;
  void report(const char* what, int part, int whole) const {
    if (asked != nullptr)
      std::cout << spec(GetParam()).name << ", " << what << ": " << part << " of " << whole << "\n";
  }
};
INSTANTIATE_TEST_SUITE_P(Each, ProjectilesOnABadLink,
                         testing::Values(Weapon::blaster, Weapon::rocket, Weapon::grenade),
                         [](const auto& weapon) { return std::string(spec(weapon.param).name); });

TEST_P(ProjectilesOnABadLink, HitWhenLedRightlyAsDrawn) {
  ShootingRange range(GetParam(), rewinding);
  range.shoot(shots, 0);
  report("led rightly and hit directly", range.direct_hits, range.shots());
  report("led rightly, shown and confirmed", range.tally.confirmed, range.tally.shown);
  ASSERT_GE(range.shots(), shots);
  EXPECT_GE(range.direct_hits, 0.85 * range.shots());
}

TEST_P(ProjectilesOnABadLink, ThatAreShownToHitAreConfirmedAndDoNotReappear) {
  ShootingRange range(GetParam(), rewinding);
  range.shoot(shots, 1.5F);
  report("led roughly, shown and confirmed", range.tally.confirmed, range.tally.shown);
  ASSERT_GT(range.tally.shown, shots / 4);
  EXPECT_GE(range.tally.confirmed, int(0.95 * range.tally.shown));
  EXPECT_EQ(range.drawn_after_burst, 0);
}

TEST_P(ProjectilesOnABadLink, AreNotShownToHitARunnerWhereTheServerDoesNotRewindThatFar) {
  for (const Rules& rules : {Rules{}, Rules{.rewind_ticks = 3, .rewind_projectiles = true}}) {
    ShootingRange range(GetParam(), rules);
    // Enough for some to arrive just as the target turns round.
    range.shoot(std::max(shots / 4, 40), 0);
    report("with no or little rewinding, hit directly", range.direct_hits, range.shots());
    EXPECT_LT(range.direct_hits, 0.85 * range.shots());
    EXPECT_EQ(range.tally.shown, 0);
  }
}

TEST(AProjectile, StillBurstsOnOneWhoHasDiedSinceItsOwnerSawThem) {
  TestGateway test(test::room(60, 14), rewinding);
  const Seat victim = test.add_player(Vec2{26, 13});
  GatewayClient& client = test.join({.conditions = {75}}, Vec2{20, 13});
  test.run(4);
  tamper_with(test, victim).vitals.health = 1;
  client.controls.held = button::fire;
  test.run(0.3);
  client.controls.held = 0;
  test.run(1);
  EXPECT_EQ(test.player(client).score.shots, 2);
  EXPECT_EQ(test.player(client).score.frags, 1);
  EXPECT_EQ(std::ranges::count(client.events, EventKind::exploded, &Event::kind), 2)
      << "a second end of the second bolt would be a third burst";
}

TEST(BeingKnocked, ByARocketInFlightIsPredictedExactlyAndItsBurstIsShownOnceAtThatMoment) {
  for (const std::uint8_t rewind : {0, 12}) {
    TestGateway test(test::room(60, 14), rewinding);
    const Seat shooter = test.add_player(Vec2{10, 13});
    GatewayClient& client = test.join({.conditions = {75}}, Vec2{34, 13});
    test.inputs[shooter] = {0, {}, rewind};
    test.run(4);
    arm(tamper_with(test, shooter), Weapon::rocket);
    test.inputs[shooter].buttons = button::fire;
    test.run(0.1);
    test.inputs[shooter].buttons = 0;
    client.controls.held = button::left;
    float last_gap = 100;
    int bursts = 0;
    test.run(1.5, [&] {
      const Scene& scene = client.scene();
      const Body& body = scene.state.players[scene.viewer].body;
      if (!scene.state.projectiles.empty())
        last_gap = distance(scene.state.projectiles[0].position, body.centre());
      if (std::ranges::count(scene.events, EventKind::exploded, &Event::kind) == 0) return;
      ++bursts;
      EXPECT_GT(body.velocity.x, 0) << "it is thrown back as the burst shows";
    });
    EXPECT_EQ(test.player(client).vitals.health, max_health - spec(Weapon::rocket).damage);
    EXPECT_EQ(client.session->stats().mispredicted, 0) << int(rewind);
    EXPECT_EQ(bursts, 1);
    EXPECT_LT(last_gap, 3) << "the rocket is seen to arrive";
  }
}

TEST(BeingDragged, ByOneWhoRunsNeedsOnlySmallCorrectionsUpToTheRopesEnd) {
  TestGateway test(test::room(90, 14), rewinding);
  const Seat puller = test.add_player(Vec2{60, 13});
  const GatewayClient& client = test.join({.conditions = {75}}, Vec2{66, 13});
  test.run(4);
  test.inputs[puller] = {button::hook | button::left};
  test.run(0.6);
  ASSERT_EQ(test.state().players[puller].body.hook.state, HookState::in_player);
  const auto before = client.session->stats().corrections_by_size;
  test.run(1.5);
  EXPECT_LT(test.player(client).body.position.x, 58);
  client::NetStats since = client.session->stats();
  for (std::size_t i = 0; i < before.size(); ++i) since.corrections_by_size[i] -= before[i];
  EXPECT_LT(since.correction_within(1), 0.2F);
}

TEST(TheShownPing, IsTheLinksWhateverTheFrameRate) {
  for (const int frames_skipped : {0, 6}) {
    TestGateway test(test::room(40, 12));
    GatewayClient& client = test.join({.conditions = {50}});
    int frame = 0;
    test.run(6, [&] {
      client.suspended = ++frame % (frames_skipped + 1) != 0;
      if (client.suspended) client.clock += TestGateway::frame_seconds;
    });
    // This server looks at its link only once a frame, which a real one does at once.
    EXPECT_NEAR(client.session->stats().ping_ms, 100, 9) << frames_skipped;
  }
}

}  // namespace
}  // namespace rb
