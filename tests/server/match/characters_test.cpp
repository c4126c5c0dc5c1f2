// Each character shows its trait. Figures are means over seeds, since every bot has whims.
#include <gmock/gmock.h>

#include "game/map/load.h"
#include "tests/server/match/scenario.h"

namespace rb {
namespace {

using test::paint;
using test::room;
using test::Scenario;
using test::unarmed;

double mean(const std::function<double(std::uint64_t)>& measure) {
  constexpr int seeds = 16;
  double sum = 0;
  for (int seed = 1; seed <= seeds; ++seed) sum += measure(seed);
  return sum / seeds;
}

/// The mean of `measure` over ten seconds in which the human, to the bot's right, stands still.
double while_standing(const tool::CrawledMap& crawled, const server::BotOrder& order, float aim,
                      const std::function<double(const Scenario&)>& measure) {
  constexpr int ticks = to_ticks(10);
  const auto floor = float(crawled.map().height - 1);
  return mean([&](std::uint64_t seed) {
    Scenario scene(crawled, order, {34, floor}, {50, floor}, seed);
    double sum = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      scene.play(1, 0, aim);
      sum += measure(scene);
    }
    return sum / ticks;
  });
}

struct Characters : testing::Test {
  const tool::CrawledMap long_room = tool::crawl_for_matches("", room(100, 12));
};

TEST_F(Characters, TheChaserGoesForWhereYouAreAndTheAmbusherForWhereYouAreHeading) {
  const auto lead = [&](const std::string& character) {
    // The median, since a bot in a lazy mood does not give chase at all.
    std::vector<float> leads;
    for (int seed = 1; seed <= 15; ++seed) {
      Scenario scene(long_room, unarmed(character), {20, 11}, {30, 11}, seed);
      scene.play(90, button::right);
      const std::optional<brain::Goal>& goal = scene.brain().goals().present();
      if (goal) leads.push_back(goal->goal.position.x - scene.human().body.position.x);
    }
    std::ranges::sort(leads);
    return leads.at(leads.size() / 2);
  };
  EXPECT_THAT(lead("chaser"), testing::AllOf(testing::Gt(-8), testing::Lt(0)));
  EXPECT_GT(lead("ambusher"), 1);
}

TEST_F(Characters, TheFlankerComesFromBehindOrAbove) {
  Map map = room(100, 14);
  paint(map, 38, 10, 8, 1, Tile::platform);
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  const auto flanking = [](const Scenario& scene) {
    return scene.gap() < 16 &&
           (scene.bot().body.position.x > 50 || scene.bot().body.position.y < 10.1F);
  };
  const double flanker = while_standing(crawled, unarmed("flanker"), 180, flanking);
  EXPECT_GT(flanker, 0.6);
  EXPECT_GT(flanker, while_standing(crawled, unarmed("chaser"), 180, flanking));
}

TEST_F(Characters, TheStalkerClosesInOnlyWhileYouFaceAway) {
  const auto gap = [&](float aim) {
    return mean([&](std::uint64_t seed) {
      Scenario scene(long_room, unarmed("stalker"), {34, 11}, {50, 11}, seed);
      scene.play(80, 0, aim);
      return scene.gap();
    });
  };
  EXPECT_LT(gap(0), 12);
  EXPECT_GT(gap(180), 18);
}

TEST_F(Characters, TheShamblerHuntsOnAQuarterOfItsDecisions) {
  Map map = room(60, 12);
  paint(map, 44, 1, 2, 10, Tile::solid);
  const auto hunting = [](const Scenario& scene) {
    return scene.brain().decision().action == brain::Action::hunt;
  };
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  EXPECT_NEAR(while_standing(crawled, unarmed("shambler"), 0, hunting), 0.25, 0.12);
  EXPECT_GT(while_standing(crawled, unarmed("chaser"), 0, hunting), 0.7);
}

TEST_F(Characters, TheShamblerDoesNotStopOnAnErrandWhileSomeoneAimsAtIt) {
  Map map = room(100, 12);
  map.pickups.push_back({{30, 11}, PickupKind::armor});
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  const auto time_stopped = [&](float aim) {
    return mean([&](std::uint64_t seed) {
      Scenario scene(crawled, unarmed("shambler"), {34, 11}, {50, 11}, seed);
      int stopped = 0;
      for (int tick = 0; tick < to_ticks(5); ++tick) {
        scene.place(Scenario::bot_seat, {34, 11});
        scene.play(1, 0, aim);
        stopped += int(!scene.brain().destination());
      }
      return double(stopped) / to_ticks(5);
    });
  };
  EXPECT_GT(time_stopped(0), 0.25);
  EXPECT_LT(time_stopped(180), 0.15);
}

TEST_F(Characters, TheCowardRunsFromANearEnemy) {
  const auto gap = [&](const std::string& character) {
    return mean([&](std::uint64_t seed) {
      Scenario scene(long_room, unarmed(character), {45, 11}, {50, 11}, seed);
      scene.play(110, 0, 180);
      return scene.gap();
    });
  };
  EXPECT_GT(gap("coward"), 12);
  EXPECT_LT(gap("chaser"), 7);
}

TEST_F(Characters, TheSniperKeepsItsDistanceAndDucksBetweenShots) {
  Map map = room(100, 14);
  paint(map, 36, 11, 2, 2, Tile::solid);
  map.pickups.push_back({{34, 13}, PickupKind::railgun});
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  const auto hidden = [&](const Scenario& scene) {
    return scene.bot().score.shots > 0 &&
           !crawled.terrain->clear_line(scene.bot().body.centre(), scene.human().body.centre(), {});
  };
  EXPECT_GT(while_standing(crawled, {"sniper", 5}, 180, hidden),
            while_standing(crawled, {"chaser", 5}, 180, hidden) * 1.5);
  EXPECT_GT(while_standing(crawled, {"sniper", 5}, 180, &Scenario::gap), 12);
}

TEST_F(Characters, TheSniperKeepsStillAtLongRange) {
  const auto still = [](const Scenario& scene) {
    return scene.bot().body.grounded() && length(scene.bot().body.velocity) < 2;
  };
  EXPECT_GT(while_standing(long_room, unarmed("sniper"), 180, still), 0.5);
}

TEST_F(Characters, TheSniperDoesNotStandStillWhileItMeansToBeElsewhere) {
  const auto held_back = [](const Scenario& scene) {
    const std::optional<Vec2> destination = scene.brain().destination();
    const Body& body = scene.bot().body;
    return destination && distance(*destination, body.position) > 1.5F && length(body.velocity) < 1;
  };
  EXPECT_LT(while_standing(long_room, unarmed("sniper"), 180, held_back), 0.1);
}

/// Calls `watch` after each tick of a deathmatch in which the character has the first seat.
void play_among_others(const std::string& map, const std::string& character,
                       const std::function<void(const Player&, Aim before)>& watch) {
  const tool::CrawledMap crawled = tool::crawl_for_matches(map, load_map(map).map);
  server::Match match(crawled.terrain, {}, 1, std::make_shared<const brain::Roster>());
  match.set_tactical_map(std::make_shared<tactics::TacticalMap>(crawled.terrain, crawled.graph));
  for (const std::string& id :
       {character, std::string("careful"), std::string("flanker"), std::string("chaser")}) {
    match.add_bot({id, 4});
  }
  Aim aim;
  tool::play_ticks(match, to_ticks(180), [&] {
    const Player& player = match.world().state().players[0];
    if (player.alive) watch(player, aim);
    aim = player.input.aim;
    return true;
  });
}

TEST(Sniper, StandsStillWithItsRailgunForMuchOfARealMatch) {
  double armed = 0;
  double still = 0;
  for (const char* map : {"foundry", "glacier", "shrine"}) {
    play_among_others(map, "sniper", [&](const Player& sniper, Aim /*before*/) {
      if (sniper.loadout.held != Weapon::railgun) return;
      ++armed;
      still += int(sniper.body.grounded() && length(sniper.body.velocity) < 2);
    });
  }
  EXPECT_GT(still / armed, 0.15);
}

TEST(Bots, DoNotSwingTheirAimBackAndForthBetweenThrows) {
  double ticks = 0;
  double tenths = 0;
  for (const char* map : {"foundry", "glacier", "shrine"}) {
    play_among_others(map, "daredevil", [&](const Player& bot, Aim before) {
      ++ticks;
      tenths += std::abs(turn_between(before, bot.input.aim));
    });
  }
  const double degrees_a_second = tenths / 10 / ticks * ticks_per_second;
  EXPECT_LT(degrees_a_second, 460);
}

TEST(Sniper, WantsOtherGearLessOnceItHasARailgun) {
  const auto appeal = [](const std::string& character, PickupKind underfoot) {
    Map map = room(90, 12);
    map.pickups = {{{10, 11}, underfoot}, {{30, 11}, PickupKind::armor}};
    Scenario scene(tool::crawl_for_matches("", map), unarmed(character), {10, 11}, {85, 11}, 1);
    scene.play(20);
    return scene.brain().decision().assessment.pickups.gear.appeal;
  };
  EXPECT_LT(appeal("sniper", PickupKind::railgun), 0.7 * appeal("sniper", PickupKind::shotgun));
  EXPECT_GT(appeal("daredevil", PickupKind::railgun),
            0.9 * appeal("daredevil", PickupKind::shotgun));
}

TEST_F(Characters, HoldAGrudgeAgainstWhoeverFraggedThem) {
  Scenario scene(long_room, unarmed("chaser"), {40, 11}, {50, 11}, 1, {.instagib = true});
  for (int tick = 0; tick < 1200 && scene.bot().alive; ++tick) {
    scene.play(1, button::fire,
               degrees(aim_along(scene.bot().body.position - scene.human().body.position)));
  }
  scene.play(40);
  EXPECT_GT(scene.brain().memory().grudge(Scenario::human_seat), 0);
}

TEST(Bots, LeaveAloneAnItemThatLiesInLavaOrIsSealedOff) {
  Map map = room(60, 14, Tile::nohook);
  paint(map, 20, 13, 12, 1, Tile::lava);
  paint(map, 44, 1, 2, 12, Tile::nohook);
  map.pickups = {{{26, 14}, PickupKind::powerup}, {{55, 13}, PickupKind::rocket}};
  Scenario scene(tool::crawl_for_matches("", map), {"daredevil", 3}, {10, 13}, {50, 13}, 1);
  scene.play(to_ticks(60));
  EXPECT_EQ(scene.bot().score.deaths, 0);
  EXPECT_EQ(scene.match.bot(Scenario::bot_seat)->stuck.stuck_ticks(), 0);
}

}  // namespace
}  // namespace rb
