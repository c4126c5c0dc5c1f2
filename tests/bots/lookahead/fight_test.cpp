// A body steered by the look-ahead, against shots that the test aims.
#include <gmock/gmock.h>

#include "bots/lookahead/forecast.h"
#include "bots/lookahead/move_controller.h"
#include "bots/nav/crawler.h"
#include "game/movement/tuning.h"
#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

using test::paint;
using test::room;

struct Fighter {
  Fighter(const Map& map, Vec2 feet, std::uint64_t seed = 1)
      : terrain(std::make_shared<const Terrain>(map)),
        moves(std::make_shared<const tactics::TacticalMap>(terrain, nav::crawl(*terrain).graph),
              {.turn_rate = 320}, seed),
        self{body_at(feet, *terrain, {}), {}, starting_loadout()} {
    situation.pressed = true;
  }

  void face(Vec2 feet, Weapon weapon) {
    situation.enemies.push_back(
        {body_at(feet, *terrain, {}), 0, normalised(self.body.position - feet), weapon});
  }

  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      const nav::Steering steering = moves.steer(self, situation);
      self.aim = steering.aim.value_or(self.aim);
      self.body = step(self.body, {steering.buttons, self.aim}, *terrain, {self.map_state});
      ++self.map_state.tick;
      path.push_back(self.body);
    }
  }

  std::shared_ptr<const Terrain> terrain;
  MoveController moves;
  nav::SelfState self;
  Situation situation;
  std::vector<Body> path;
};

/// The share of ticks on which a perfectly led railgun, 200 ms behind, would hit.
double share_hit(const Fighter& fighter, Vec2 eye) {
  constexpr int delay = 13;
  Surroundings around;
  int hits = 0;
  for (std::size_t tick = delay; tick < fighter.path.size(); ++tick) {
    Forecast forecast(visible_part(fighter.path[tick - delay]), 0, *fighter.terrain, around);
    const Vec2 line = normalised(forecast.at(delay).centre() - eye);
    hits += int(std::abs(cross(line, fighter.path[tick].centre() - eye)) < half_size_across(line));
  }
  return double(hits) / double(fighter.path.size() - delay);
}

TEST(FightSearch, TurnsToItsNextThrowEarlyOnlyWhileTheGunIsIdle) {
  // The ticks on which it takes the aim to turn it by less than it could.
  const auto gentle_turns = [](int gun_idle_ticks) {
    Fighter fighter(room(46, 14), {15, 13});
    fighter.face({32, 13}, Weapon::railgun);
    fighter.situation.gun_idle_ticks = gun_idle_ticks;
    int count = 0;
    for (int tick = 0; tick < 600; ++tick) {
      const Aim before = fighter.self.aim;
      fighter.play(1);
      const int turn = std::abs(turn_between(before, fighter.self.aim));
      count += int(turn > 0 && turn < 160);
    }
    return count;
  };
  EXPECT_GT(gentle_turns(60), 3 * gentle_turns(0));
}

TEST(FightSearch, MovesSoAsToBeHardToLead) {
  const auto hit = [](bool dodging) {
    Fighter fighter(room(46, 14), {15, 13});
    fighter.face({32, 13}, Weapon::railgun);
    fighter.situation.weights.dodging = dodging;
    fighter.play(600);
    return share_hit(fighter, {32, 12.25F});
  };
  EXPECT_LT(hit(true), 0.4);
  EXPECT_GT(hit(false), hit(true) + 0.15);
}

/// The share of ticks on which a railgun that leads by speed and gravity alone would hit.
double share_led(const Fighter& fighter, Vec2 eye, int first_tick, int end_tick) {
  constexpr int delay = 13;
  constexpr float seconds = delay * tick_seconds;
  int hits = 0;
  for (int tick = first_tick; tick < end_tick; ++tick) {
    const Body& seen = fighter.path[tick - delay];
    Vec2 led = seen.centre() + seen.velocity * seconds;
    if (!seen.grounded() && !seen.hook.caught()) {
      led.y = std::min(led.y + tuning.gravity * seconds * seconds / 2, eye.y);
    }
    const Vec2 line = normalised(led - eye);
    hits += int(std::abs(cross(line, fighter.path[tick].centre() - eye)) < half_size_across(line));
  }
  return double(hits) / (end_tick - first_tick);
}

TEST(LeadModel, ASteadySwingFoolsOnlyAPlainLeadAndLettingGoFoolsAnExpertToo) {
  const Terrain terrain(room(50, 20));
  const tactics::TravelGrid grid(terrain, *nav::crawl(terrain).graph);
  const auto hit_chance = [&](Buttons later, float expert_share) {
    Body body{.position = {15, 15}, .velocity = {0, 20}};
    body.hook = {.tip = {24, 1}, .state = HookState::in_ground};
    LeadModel lead;
    for (int tick = 1 - LeadModel::delay_ticks; tick <= fight_press_ticks; ++tick) {
      lead.follow(body, tick, grid);
      body = step(body, {tick < -5 ? button::hook : later}, terrain, {});
    }
    return instant_hit_chance(lead.errors(), {1, 0}, 0, expert_share);
  };
  EXPECT_LT(hit_chance(button::hook, 0), 0.4);
  EXPECT_GT(hit_chance(button::hook, 1), 0.7);
  EXPECT_LT(hit_chance(0, 1), 0.5);
}

TEST(FightSearch, DodgesOnTheTickThatARailgunIsReadyAgain) {
  const Map map = room(50, 14, Tile::nohook);
  constexpr int trials = 112;
  // The shot comes `early` ticks before the fighter expects it.
  const auto share_of_hits = [&](int early) {
    double hits = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const int fired = 30 + trial % 28;
      Fighter fighter(map, {15, 13}, std::uint64_t(trial));
      fighter.face({32, 13}, Weapon::railgun);
      fighter.situation.enemies[0].ready_at = fired + early;
      fighter.play(fired);
      hits += share_led(fighter, {32, 12.25F}, fired - 1, fired);
    }
    return hits / trials;
  };
  EXPECT_LT(share_of_hits(0), 0.27);
  EXPECT_GT(share_of_hits(60), 0.5);
}

/// What the fight model makes of one press spent where the fighter is.
float value_of_standing(const Fighter& fighter) {
  RecentBodies recent;
  recent.fill(fighter.self.body);
  const tactics::TravelGrid grid(*fighter.terrain, *nav::crawl(*fighter.terrain).graph);
  const FightModel model(fighter.situation, fighter.self, *fighter.terrain, grid, recent);
  FightState state = model.start();
  return model.score(fighter.self.body, 1, true, {}, state).value;
}

TEST(FightModel, FearsAnEnemyWhoSeesFurtherFromTheEdgeOfTheMap) {
  const Map map = room(130, 14);
  const auto value_before = [&](float enemy_x) {
    Fighter fighter(map, {enemy_x + 39, 13});
    fighter.face({enemy_x, 13}, Weapon::railgun);
    fighter.situation.weights.damage_dealt = 0;
    return value_of_standing(fighter);
  };
  EXPECT_LT(value_before(3), -10);
  EXPECT_EQ(value_before(50), 0);
}

TEST(FightSearch, GetsOutOfTheWayOfARocket) {
  const auto clearance = [](bool dodging) {
    Fighter fighter(room(50, 14), {15, 13});
    fighter.situation.weights = {.still = 10, .whim = 0, .dodging = dodging};
    const Vec2 from{27, 6};
    fighter.situation.projectiles.push_back(
        launch(Weapon::rocket, 1, from, aim_along(Vec2{15, 13} - from), 0));
    fighter.situation.projectiles_seen_at = 0;
    fighter.play(25);
    return distance(fighter.self.body.position, {15, 13});
  };
  EXPECT_GT(clearance(true), 3);
  EXPECT_LT(clearance(false), 0.5);
}

TEST(FightSearch, StepsBehindCoverWhileItReloadsAndOutAgainToFire) {
  Map map = room(50, 14, Tile::nohook);
  paint(map, 18, 1, 2, 10, Tile::nohook);
  paint(map, 30, 3, 6, 1, Tile::nohook);
  Fighter fighter(map, {20, 13});
  fighter.face({30, 3}, Weapon::railgun);
  fighter.situation.weights = {.route = 10, .damage_dealt = 3};
  fighter.moves.go_to({{21, 13}});
  const auto ticks_in_sight = [&] {
    fighter.play(30);
    fighter.path.clear();
    fighter.play(300);
    return std::ranges::count_if(fighter.path, [&](const Body& body) {
      return fighter.terrain->clear_line(body.centre(), {30, 2.25F}, {});
    });
  };
  fighter.self.loadout = instagib_loadout();
  fighter.self.loadout.reload_ticks = 100;
  EXPECT_LT(ticks_in_sight(), 50);
  fighter.self.loadout.reload_ticks = 0;
  EXPECT_GT(ticks_in_sight(), 100);
}

TEST(FightModel, CoverIsWorthNothingMoreBetweenABlastersBolts) {
  Map map = room(50, 14);
  paint(map, 20, 1, 2, 12, Tile::solid);
  const auto value_of_hiding = [&](int cooldown_ticks) {
    Fighter fighter(map, {15, 13});
    fighter.face({30, 13}, Weapon::blaster);
    fighter.self.loadout.cooldown_ticks = std::uint8_t(cooldown_ticks);
    return value_of_standing(fighter);
  };
  EXPECT_EQ(value_of_hiding(spec(Weapon::blaster).refire_ticks), value_of_hiding(0));
  EXPECT_GT(value_of_hiding(spec(Weapon::rocket).refire_ticks), value_of_hiding(0));
}

TEST(FightSearch, DoesNotStandInsideAnotherPlayer) {
  Fighter fighter(room(50, 14), {15, 13});
  fighter.situation.neighbours.push_back({15, 13});
  fighter.play(40);
  EXPECT_GT(distance(fighter.self.body.position, {15, 13}), 1);
}

TEST(FightSearch, RecoversFromBeingKnockedOverLava) {
  Map map = room(50, 14);
  paint(map, 20, 13, 20, 1, Tile::lava);
  Fighter fighter(map, {17, 13});
  fighter.face({5, 13}, Weapon::blaster);
  fighter.self.body = pushed(fighter.self.body, {22, -18});
  fighter.play(180);
  EXPECT_EQ(fighter.self.body.life_state, LifeState::alive);
}

TEST(FightSearch, LandsAtOnceWhenNoPressCanBeSpared) {
  Map map = room(50, 14);
  paint(map, 5, 13, 40, 1, Tile::lava);
  Fighter fighter(map, {25, 11});
  fighter.face({3, 13}, Weapon::blaster);
  fighter.situation.limits.fight_throws = 0;
  fighter.self.aim = aim_from_degrees(60);
  fighter.self.body.velocity = {0, 7};
  fighter.play(1);
  ASSERT_FALSE(fighter.moves.plan().empty());
  EXPECT_EQ(fighter.moves.plan().front().tool, Press::Tool::throw_hook);
}

TEST(FightSearch, DoesNotLeaveItsThrowOverLavaToTheLastMoment) {
  Map map = room(70, 12);
  paint(map, 5, 11, 60, 1, Tile::lava);
  Fighter fighter(map, {35, 4});
  fighter.face({20, 4}, Weapon::blaster);
  fighter.situation.weights.height = -30;
  fighter.play(1200);
  const auto about_to_burn = [](const Body& body) {
    return body.velocity.y > 0 && body.position.y + body.velocity.y * 0.15F > 11;
  };
  EXPECT_LT(std::ranges::count_if(fighter.path, about_to_burn), 50);
}

TEST(FightSearch, KeepsClearOfAHazardThatIsOn) {
  Map map = room(50, 14);
  map.hazards.push_back({{{30, 1}, {31, 13}}, to_ticks(59), {to_ticks(60)}});
  Fighter fighter(map, {20, 13});
  // It would like to be nearer to this enemy than the hazard allows.
  fighter.face({40, 13}, Weapon::railgun);
  fighter.situation.weights.range = 60;
  fighter.situation.weights.best_range = 2;
  fighter.play(1200);
  const auto within = [&](float tiles) {
    return std::ranges::count_if(
        fighter.path, [&](const Body& body) { return body_box(body.position).max.x > 30 - tiles; });
  };
  EXPECT_GT(within(4), 300);
  EXPECT_LT(within(0.4F), 12);
}

TEST(MoveController, SearchesHalfAsOftenOnceEveryEnemyIsOutOfSight) {
  const auto searches = [](bool in_sight) {
    Fighter fighter(room(46, 14), {15, 13});
    fighter.face({32, 13}, Weapon::blaster);
    int count = 0;
    fighter.moves.go_to({{20, 13}});
    const auto root = [&] { return fighter.moves.search().nodes().front().state.sim.tick; };
    for (Tick tick = 0; tick < 280; ++tick) {
      fighter.situation.enemies[0].seen_at = in_sight ? tick : tick - 30;
      fighter.play(1);
      count += int(root() == tick);
    }
    return count;
  };
  EXPECT_GE(searches(true), 280 / fight_press_ticks);
  EXPECT_LT(searches(false), 0.6 * searches(true));
}

bool searched_on_last_tick(const Fighter& fighter) {
  const auto nodes = fighter.moves.search().nodes();
  return !nodes.empty() && nodes.front().state.sim.tick == fighter.self.map_state.tick - 1;
}

TEST(MoveController, ADodgerCutsItsPressShortForAnEnemyAndAgainForARocket) {
  for (const bool dodging : {true, false}) {
    Fighter fighter(room(60, 14), {10, 13});
    fighter.situation = {.weights = {.dodging = dodging}};
    fighter.moves.go_to({{50, 13}});
    fighter.play(1);
    fighter.face({30, 13}, Weapon::rocket);
    fighter.play(1);
    EXPECT_EQ(searched_on_last_tick(fighter), dodging);
    fighter.play(1);
    EXPECT_FALSE(searched_on_last_tick(fighter));
    fighter.situation.projectiles.push_back(
        launch(Weapon::rocket, 1, {30, 12}, aim_from_degrees(180), 0));
    fighter.situation.projectiles_seen_at = 0;
    fighter.play(1);
    EXPECT_EQ(searched_on_last_tick(fighter), dodging);
  }
}

TEST(MoveController, OnlyADodgerBreaksOffAMoveOfTheGraphForAnEnemy) {
  Map map = room(40, 14);
  paint(map, 14, 13, 6, 1, Tile::lava);
  for (const bool dodging : {true, false}) {
    Fighter fighter(map, {10, 13});
    fighter.situation = {.limits = {.travels = false}, .weights = {.dodging = dodging}};
    fighter.moves.go_to({{30, 13}});
    const auto in_mid_move = [&] {
      return fighter.moves.navigator().committed() && fighter.self.body.position.x > 15;
    };
    for (int tick = 0; tick < 120 && !in_mid_move(); ++tick) fighter.play(1);
    ASSERT_TRUE(in_mid_move());
    fighter.face({36, 13}, Weapon::railgun);
    fighter.play(7);
    EXPECT_EQ(fighter.moves.plan().empty(), !dodging);
  }
}

TEST(MoveController, LetsGoOfAPlayerThatItsHookHasCaughtByMistake) {
  Map map = room(50, 14);
  paint(map, 5, 13, 40, 1, Tile::lava);
  Fighter fighter(map, {25, 9});
  fighter.situation.limits.width = 0;
  nav::SelfState& self = fighter.self;
  for (int tick = 0; tick < 30 && !self.body.hook.out(); ++tick) fighter.play(1);
  ASSERT_TRUE(self.body.hook.out());
  self.body.hook.state = HookState::in_player;
  EXPECT_EQ(fighter.moves.steer(self, fighter.situation).buttons & button::hook, 0);
}

}  // namespace
}  // namespace rb::lookahead
