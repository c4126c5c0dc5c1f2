// What a skill 5 bot does about an opponent whom the test plays.
#include <gmock/gmock.h>

#include "game/map/load.h"
#include "tests/server/match/scenario.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/tournament/trace_measures.h"

namespace rb {
namespace {

using test::paint;
using test::room;
using test::Scenario;

constexpr int seeds = 8;

TEST(Tactics, AnIdleEnemyIsFinishedAlthoughThereIsGearToFetch) {
  Map map = room(70, 12);
  map.pickups = {{{3, 11}, PickupKind::armor}, {{67, 11}, PickupKind::grenade}};
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  for (int seed = 1; seed <= seeds; ++seed) {
    Scenario scene(crawled, {"careful", 5}, {25, 11}, {35, 11}, seed);
    for (int tick = 0; tick < to_ticks(30) && scene.human().vitals.health > 50; ++tick)
      scene.play(1);
    scene.play(to_ticks(4));
    EXPECT_GT(scene.bot().score.frags, 0) << seed;
  }
}

TEST(Tactics, EvenThoseWhoKeepTheirDistanceComeCloseToFinishAnIdleEnemy) {
  const tool::CrawledMap crawled = tool::crawl_for_matches("", room(90, 12));
  for (const char* character : {"sniper", "coward", "stalker"}) {
    int finished = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
      Scenario scene(crawled, {character, 2}, {32, 11}, {45, 11}, seed);
      for (int tick = 0; tick < to_ticks(30) && scene.human().vitals.health > 50; ++tick)
        scene.play(1, 0, 180);
      scene.play(to_ticks(4), 0, 180);
      finished += int(scene.bot().score.frags > 0);
    }
    EXPECT_GE(finished, seeds - 1) << character;
  }
}

TEST(Tactics, ACamperBehindAWallIsFlushedOutWithGrenades) {
  Map map = room(50, 16, Tile::nohook);
  paint(map, 30, 7, 1, 8, Tile::nohook);
  map.pickups = {{{27, 15}, PickupKind::grenade}};
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  constexpr int trials = 60;
  int hurt = 0;
  for (int seed = 1; seed <= trials; ++seed) {
    // The bot drops past the top of the wall, and so sees where the camper is.
    Scenario scene(crawled, {"ambusher", 5}, {28.5F, 3}, {38, 15}, seed);
    scene.play(to_ticks(6));
    hurt += int(scene.bot().score.damage_dealt > 0);
  }
  EXPECT_GE(hurt, trials / 2);
}

TEST(Tactics, AnEnemyAcrossLavaIsPulledIntoIt) {
  Map map = room(26, 7, Tile::nohook);
  paint(map, 8, 6, 10, 1, Tile::lava);
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  int burned = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Scenario scene(crawled, {"chaser", 5}, {6, 6}, {18.6F, 6}, seed);
    bool in_lava = false;
    for (int tick = 0; tick < to_ticks(10) && !in_lava; ++tick) {
      scene.play(1);
      in_lava = scene.human().body.life_state == LifeState::lava;
    }
    burned += int(in_lava && scene.bot().score.frags > 0);
  }
  EXPECT_GE(burned, seeds * 3 / 4);
}

TEST(Tactics, InAMatchOverLavaManyArePulledInAndFewFallInByThemselves) {
  Map map = room(64, 16);
  for (const int x : {10, 28, 46}) paint(map, x, 15, 8, 1, Tile::lava);
  map.spawns = {{{5, 15}}, {{23, 15}}, {{41, 15}}, {{59, 15}}};
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  const std::vector<server::BotOrder> bots{
      {"chaser", 4}, {"daredevil", 4}, {"flanker", 4}, {"stalker", 4}};
  server::Match match =
      tool::start_match(crawled, {{}, 1, bots}, std::make_shared<const brain::Roster>());
  const tool::MatchTrace trace = tool::play_traced(match, to_ticks(400));
  EXPECT_GT(tool::hook_hazard_frags(trace).fraction(), 0.25);
  EXPECT_LT(tool::unforced_deaths(trace).fraction(), 0.03);
}

TEST(Tactics, AmongIslandsBotsSeldomDangleShortOfWhereTheyAreGoing) {
  const tool::CrawledMap crawled = tool::crawl_for_matches("", load_map("skyway").map);
  std::vector<server::BotOrder> bots;
  for (const char* character : {"chaser", "daredevil", "coward", "stalker", "careful", "flanker"})
    bots.push_back({character, 3});
  // One long spell can double the figure of a match, so several are played.
  constexpr int matches = 4;
  constexpr int ticks = to_ticks(300);
  int stuck_ticks = 0;
  for (std::uint64_t seed = 1; seed <= matches; ++seed) {
    server::Match match =
        tool::start_match(crawled, {{}, seed, bots}, std::make_shared<const brain::Roster>());
    tool::play_ticks(match, ticks);
    for (Seat seat = 0; seat < std::ssize(bots); ++seat)
      stuck_ticks += match.bot(seat)->stuck.stuck_ticks();
  }
  EXPECT_LT(double(stuck_ticks) / (matches * ticks) / double(bots.size()), 0.002);
}

TEST(Tactics, APickupIsLeftToATeamMateWhoIsNearerToIt) {
  Map map = room(50, 12);
  map.pickups = {{{14, 11}, PickupKind::armor}, {{39, 11}, PickupKind::armor}};
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  const auto sought = [&](float mate_x) {
    server::Match match =
        tool::start_match(crawled, {{.mode = Mode::tdm}, 1, {{"daredevil", 5, Team::red}}},
                          std::make_shared<const brain::Roster>());
    const Seat mate = *match.add_human({"Mate"}, Team::red);
    // This is long enough for it to have looked at both pickups.
    for (int tick = 0; tick < 50; ++tick) {
      match.apply({.kind = Command::Kind::place, .seat = 0, .position = {25, 11}});
      match.apply({.kind = Command::Kind::place, .seat = mate, .position = {mate_x, 11}});
      match.tick();
    }
    return match.bot(0)->brain->decision().assessment.pickups.gear.pickup;
  };
  EXPECT_EQ(sought(17), 1);
  EXPECT_EQ(sought(36), 0);
}

TEST(Tactics, ARailgunsShotIsNotedSoThatItsOwnerCanBeRushed) {
  Scenario scene(tool::crawl_for_matches("", room(60, 12)), test::unarmed("careful"), {20, 11},
                 {36, 11}, 1, {.instagib = true});
  scene.play(30, 0, 90);
  scene.play(1, button::fire, 90);
  const Tick fired_at = scene.match.world().state().tick();
  scene.play(20, 0, 90);
  const brain::Track* track = scene.brain().memory().track(Scenario::human_seat);
  ASSERT_NE(track, nullptr);
  EXPECT_EQ(track->ready_at, fired_at + spec(Weapon::railgun).refire_ticks);
}

/// The bot's target soon after it sees two enemies, of whom the one on its right is the further.
/// A team-mate, if it has one, stands beside it and aims to the right.
Seat first_target(float right_enemys_aim, bool with_mate) {
  static const tool::CrawledMap crawled = tool::crawl_for_matches("", room(46, 12));
  server::BotOrder order = test::unarmed("careful");
  order.team = Team::red;
  server::Match match = tool::start_match(crawled, {{.mode = Mode::tdm}, 1, {order}},
                                          std::make_shared<const brain::Roster>());
  const auto place = [&](Seat seat, float x, float aim) {
    match.apply({.kind = Command::Kind::place, .seat = seat, .position = {x, 11}});
    match.submit(seat, {0, aim_from_degrees(aim)});
  };
  place(0, 22, 0);
  place(*match.add_human({"Left"}, Team::blue), 10, 90);
  place(*match.add_human({"Right"}, Team::blue), 38, right_enemys_aim);
  if (with_mate) place(*match.add_human({"Mate"}, Team::red), 25, 0);
  tool::play_ticks(match, 20);
  return match.bot(0)->brain->decision().target;
}

TEST(Tactics, TheTargetIsWhoeverAimsAtTheBotOrIsAimedAtByATeamMateBeforeTheNearest) {
  EXPECT_EQ(first_target(90, false), 1);
  EXPECT_EQ(first_target(180, false), 2);
  EXPECT_EQ(first_target(90, true), 2);
}

TEST(Tactics, ThePowerUpIsTakenSoonAfterItComesBack) {
  Map map = room(90, 12);
  map.pickups = {{{10, 11}, PickupKind::powerup}};
  map.spawns.push_back({{85, 11}});
  paint(map, 1, 1, 4, 4, Tile::solid);
  paint(map, 2, 2, 2, 2, Tile::empty);
  const tool::CrawledMap crawled = tool::crawl_for_matches("", map);
  int on_time = 0;
  for (int seed = 1; seed <= seeds / 2; ++seed) {
    Scenario scene(crawled, {"chaser", 5}, {10, 11}, {3, 4}, seed);
    scene.play(1);
    scene.play(int(scene.match.world().state().pickups_ready_at[0]) + to_ticks(0.5));
    on_time += int(scene.bot().vitals.power_ticks > 0);
  }
  // Now and then a bot is too lazy to go.
  EXPECT_GE(on_time, seeds / 2 - 1);
}

}  // namespace
}  // namespace rb
