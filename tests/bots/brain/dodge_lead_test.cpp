// Learning how an opponent dodges, and aiming by it.
#include "bots/brain/dodge_lead.h"

#include <gmock/gmock.h>

#include "bots/lookahead/forecast.h"
#include "engine/core/random.h"
#include "game/movement/tuning.h"
#include "tests/support/drawn_map.h"

namespace rb::brain {
namespace {

constexpr int look_ticks = 3;
constexpr int delay_ticks = 14;

/// A body on each tick in the middle of a wide room, as others see it.
template <class ButtonsAt>
std::vector<Body> path_of(const Terrain& terrain, int ticks, ButtonsAt buttons_at) {
  std::vector<Body> path;
  Body body = body_at({100, 23}, terrain, {});
  for (int tick = 0; tick < ticks; ++tick) {
    body = step(body, {buttons_at(tick)}, terrain, {});
    path.push_back(lookahead::visible_part(body));
  }
  return path;
}

Habits habits_of(const std::vector<Body>& path) {
  Habits habits;
  for (std::size_t tick = look_ticks; tick < path.size(); tick += look_ticks) {
    habits.watch(path[tick - look_ticks], path[tick], look_ticks);
  }
  return habits;
}

Track track_of(const Body& body) {
  Track track;
  track.body = body;
  track.seen_at = 0;
  return track;
}

class Dodges : public testing::Test {
 protected:
  const Terrain terrain{test::room(200, 24)};
};

TEST_F(Dodges, AreCountedByWatching) {
  const auto zigzag = [](int tick) { return button::toward(tick / 15 % 2 == 0 ? 1 : -1); };
  const Habits turner = habits_of(path_of(terrain, 900, zigzag));
  EXPECT_NEAR(turner.rate(Dodge::turn), 1.0 / 15, 0.01);
  EXPECT_LT(turner.rate(Dodge::jump), 0.001);

  const auto hop_for = [](int held) {
    return [held](int tick) { return tick % 50 < held ? button::jump : Buttons(0); };
  };
  const Habits leaper = habits_of(path_of(terrain, 1800, hop_for(30)));
  const Habits hopper = habits_of(path_of(terrain, 1800, hop_for(5)));
  EXPECT_GT(leaper.rate(Dodge::jump), 0.05);
  EXPECT_LT(leaper.rate(Dodge::cut_jump), 0.01);
  EXPECT_GT(hopper.rate(Dodge::cut_jump), 0.1);
}

TEST_F(Dodges, ThatAreLearnedAreHitMoreOftenThanByLeadingStraight) {
  Random random(1);
  int side = 1;
  int turns_at = 0;
  const std::vector<Body> path = path_of(terrain, 3000, [&](int tick) {
    if (tick >= turns_at) {
      side = -side;
      turns_at = tick + random.between(8, 22);
    }
    return button::toward(side);
  });
  const Habits habits = habits_of(path);
  int straight = 0;
  int learned = 0;
  for (std::size_t seen = 0; seen + delay_ticks + 1 < path.size(); seen += look_ticks) {
    const Track track = track_of(path[seen]);
    const Vec2 eye = track.body.centre() + Vec2{-8, -8};
    const MapState now{.tick = delay_ticks};
    const auto hits = [&](const Intercept& aim) {
      const Vec2 line = normalised(aim.point - eye);
      const Vec2 there = path[seen + delay_ticks + 1].centre();
      return int(std::abs(cross(line, there - eye)) < lookahead::half_size_across(line));
    };
    straight += hits(intercept(track, Weapon::railgun, eye, 1, terrain, now));
    learned += hits(lead_dodges(track, habits, eye, 1, terrain, now));
  }
  EXPECT_GT(learned, 1.2 * straight);
}

TEST_F(Dodges, OfOneWhoMakesNoneLeaveAThrowLedInFullByItsFlight) {
  const std::vector<Body> path = path_of(terrain, 400, [](int) { return button::right; });
  const Track track = track_of(path.back());
  const Vec2 eye = track.body.centre() + Vec2{0, -12};
  const int flight_ticks = hook_flight_ticks(12);
  const Intercept led =
      lead_dodges(track, habits_of(path), eye, flight_ticks, terrain, {.tick = delay_ticks});
  EXPECT_EQ(flight_ticks, 7);
  EXPECT_NEAR(led.point.x - track.body.position.x,
              tuning.run_speed * float(delay_ticks + flight_ticks) * tick_seconds, 0.1);
}

TEST(DodgesBesideCover, AreAimedAtWhereTheyCanBeHit) {
  // The target runs under a roof, unless it turns round.
  Map map = test::room(40, 24);
  test::paint(map, 21, 20, 10, 1, Tile::solid);
  const Terrain terrain(map);
  Body runner = body_at({20, 23}, terrain, {});
  runner.velocity.x = tuning.run_speed;
  Habits habits;
  for (int look = 0; look < 20; ++look) habits.watch(runner, runner, look_ticks);
  const Vec2 eye{22, 5};
  const auto can_be_hit = [&](bool minds_cover) {
    const Intercept led =
        lead_dodges(track_of(runner), habits, eye, 1, terrain, {.tick = delay_ticks}, minds_cover);
    return terrain.clear_line(eye, led.point, {});
  };
  EXPECT_TRUE(can_be_hit(true));
  EXPECT_FALSE(can_be_hit(false));
}

}  // namespace
}  // namespace rb::brain
