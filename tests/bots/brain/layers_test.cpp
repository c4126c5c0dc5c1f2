#include <gmock/gmock.h>

#include <utility>

#include "bots/brain/aim_model.h"
#include "bots/brain/ballistics.h"
#include "bots/brain/roster.h"
#include "bots/brain/weapon_choice.h"
#include "bots/nav/crawler.h"
#include "bots/tactics/positions.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb::brain {
namespace {

using testing::HasSubstr;

TEST(Roster, AFaultyFileIsRefusedWithItsLineAndTheOthersLoad) {
  const test::ScratchFolder folder;
  folder.write("good.toml", "hunt = 0.5\n");
  folder.write("range.toml", "\nhunt = 7\n");
  folder.write("slip.toml", "\n\nlazyness = 0.1\n");
  const Roster roster(folder.path());
  EXPECT_EQ(roster.character("good").hunt, 0.5F);
  EXPECT_EQ(roster.characters().size(), Roster().characters().size() + 1);
  EXPECT_THAT(roster.problems(),
              testing::ElementsAre(
                  HasSubstr("range.toml:2: 'hunt' must be a number from 0 to 1"),
                  HasSubstr("slip.toml:3: unknown key 'lazyness'; did you mean 'laziness'?")));
}

float urge(Action action, std::initializer_list<std::pair<Consideration, float>> values) {
  Considerations considerations;
  for (const auto& [consideration, value] : values) considerations[consideration] = value;
  return score(Roster().curves().actions[int(action)], considerations);
}

TEST(Utility, UrgesFollowTheirInputsAndVetoesSilenceThem) {
  using enum Consideration;
  EXPECT_GT(urge(Action::attack, {{enemy_in_sight, 1}, {enemy_nearness, 1}}),
            urge(Action::attack, {{enemy_in_sight, 1}}));
  EXPECT_EQ(urge(Action::attack, {{enemy_nearness, 1}}), 0);
  EXPECT_GT(urge(Action::reload, {{magazine, 0.1F}}), urge(Action::reload, {{magazine, 0.7F}}));
  const float hurt = urge(Action::heal, {{health, 0.2F}, {health_nearness, 1}});
  EXPECT_GT(hurt, urge(Action::heal, {{health, 0.7F}, {health_nearness, 1}}));
  EXPECT_GT(hurt, urge(Action::heal, {{health, 0.2F}, {health_nearness, 1}, {enemy_count, 1}}));
}

TEST(Utility, ABotArmsItselfFirstAndHealsRatherThanHides) {
  using enum Consideration;
  EXPECT_GT(urge(Action::arm_up, {{gear_appeal, 0.5F}}),
            1.5F * urge(Action::arm_up, {{gear_appeal, 0.5F}, {firepower, 0.6F}}));
  EXPECT_GT(urge(Action::heal, {{health, 0.5F}, {health_nearness, 1}, {health_appeal, 1}}),
            2 * urge(Action::heal, {{health, 0.5F}, {health_nearness, 1}, {health_appeal, 0.1F}}));
  EXPECT_GT(urge(Action::take_cover, {{cover_nearness, 1}}),
            2 * urge(Action::take_cover, {{cover_nearness, 1}, {health_nearness, 1}}));
}

TEST(Utility, ASlightlyBetterActionDoesNotMakeABotDither) {
  Scores scores;
  scores[Action::hunt] = 1;
  scores[Action::heal] = 1.1F;
  EXPECT_EQ(choose(scores, Action::hunt, 200, 0.2F), Action::hunt);
  scores[Action::heal] = 1.3F;
  EXPECT_EQ(choose(scores, Action::hunt, 10, 0.2F), Action::hunt);
  EXPECT_EQ(choose(scores, Action::hunt, 200, 0.2F), Action::heal);
}

TEST(Utility, EditedCurvesAreReadBack) {
  const test::ScratchFolder folder;
  Curves curves = Roster().curves();
  curves.actions[0].urges[0].points[0].y = 0.25F;
  write_curves(folder.path() / "curves.toml", curves);
  EXPECT_EQ(read_curves(folder.path() / "curves.toml"), curves);
}

TEST(Armoury, TheWeaponSuitsTheRangeAndHasAmmunition) {
  Loadout loadout = starting_loadout();
  Vitals vitals;
  for (const PickupKind kind : {PickupKind::shotgun, PickupKind::railgun})
    collect(kind, vitals, loadout);
  EXPECT_EQ(choose_weapon(loadout, 2, {}), Weapon::shotgun);
  EXPECT_EQ(choose_weapon(loadout, 25, {}), Weapon::railgun);
  Loadout with_rockets = loadout;
  collect(PickupKind::rocket, vitals, with_rockets);
  with_rockets.held = Weapon::blaster;
  EXPECT_EQ(choose_weapon(with_rockets, 10, {}), Weapon::shotgun);
  loadout.magazine[int(Weapon::railgun)] = loadout.reserve[int(Weapon::railgun)] = 0;
  EXPECT_EQ(choose_weapon(loadout, 25, {}), Weapon::blaster);
}

TEST(AimModel, TurnsAtALimitedRateAndOvershoots) {
  AimModel hand(1);
  const Skill skill = skill_at(1);
  Aim aim;
  int furthest = 0;
  for (int tick = 0; tick < 90; ++tick) {
    const Aim before = std::exchange(aim, hand.turn(aim, {900}, skill));
    EXPECT_LE(std::abs(turn_between(before, aim)), skill.turn_rate);
    furthest = std::max<int>(furthest, aim.tenths);
  }
  EXPECT_GT(furthest, 900);
  EXPECT_NEAR(aim.tenths, 900, 10);
}

/// A low wall at x = 20 in a long_room.
struct Walled : testing::Test {
  static Map long_room() {
    Map map = test::room(50, 20);
    test::paint(map, 20, 16, 2, 3, Tile::solid);
    return map;
  }
  const std::shared_ptr<const Terrain> terrain = std::make_shared<const Terrain>(long_room());
};

TEST_F(Walled, AGrenadeIsLobbedOverIt) {
  const Vec2 eye{13, 18.25F};
  const Vec2 mark{28, 18.25F};
  const Aim aim = lob(Weapon::grenade, eye, mark, *terrain, {}).value();
  ProjectileStep flight{launch(Weapon::grenade, 0, eye, aim, 0)};
  float nearest = distance(eye, mark);
  for (Surroundings around; !flight.ended; ++around.map_state.tick) {
    flight = step_projectile(flight.projectile, *terrain, around);
    nearest = std::min(nearest, distance(flight.projectile.position, mark));
  }
  EXPECT_LT(nearest, 2.5F);
}

TEST_F(Walled, ARocketLeadsARunnerAlongTheFloor) {
  Track runner;
  runner.body = {.position = {30, 19 - skin}, .velocity = {12, 0}, .stance = Stance::grounded};
  runner.seen_at = 0;
  const Vec2 point = intercept(runner, Weapon::rocket, {26, 8}, 1, *terrain, {}).point;
  EXPECT_GT(point.x, 33);
  EXPECT_GT(point.y, 18.6F);
}

TEST_F(Walled, CoverIsBehindItAndFiringLinesArePricedOnlyInSight) {
  const auto graph = nav::crawl(*terrain).graph;
  const tactics::TacticalMap tactical_map(terrain, graph);
  const tactics::Shooter enemy{graph->locate({34, 19}), {34, 19}, {-1, 0}};
  const auto rated = tactics::rate_positions(tactical_map, graph->locate({23, 19}), enemy, {},
                                             {.sight = -2, .travel = 1});
  EXPECT_LT(tactical_map.position(std::ranges::max(rated, {}, &tactics::RatedNode::score).node).x,
            20);

  const std::vector<nav::NodeCost> node_costs =
      tactics::firing_line_costs(tactical_map, {&enemy, 1}, {});
  EXPECT_EQ(std::ranges::count(node_costs, graph->locate({26, 19}), &nav::NodeCost::node), 1);
  EXPECT_EQ(std::ranges::count(node_costs, graph->locate({18, 19}), &nav::NodeCost::node), 0);
}

}  // namespace
}  // namespace rb::brain
