#include "bots/brain/assessment.h"

#include <gmock/gmock.h>

#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

TEST(Target, ALazyBotPassesOverAnEnemyUnlessThatOneAimsAtIt) {
  const auto target_when_aiming = [](Vec2 way) {
    test::StagedBot bot(test::room(40, 12), {10, 11});
    bot.now.vision.eye = bot.now.eye();
    bot.now.vision_updated = true;
    bot.now.vision.players = {
        {.seat = 2, .body = body_at({25, 11}, *bot.terrain, {}), .aim = aim_along(way)}};
    bot.memory.absorb(bot.now);
    BrainContext context = bot.context();
    context.mood.lazy = true;
    return choose_target(context);
  };
  EXPECT_EQ(target_when_aiming({1, 0}), no_seat);
  EXPECT_EQ(target_when_aiming({-1, 0}), 2);
}

TEST(Target, OneWhoIsHurtAndStandsIdleIsFinishedBeforeANearerOne) {
  const auto target_after = [](int damage) {
    test::StagedBot bot(test::room(40, 12), {10, 11});
    bot.now.vision_updated = true;
    bot.now.vision.players = {{.seat = 2, .body = body_at({15, 11}, *bot.terrain, {})},
                              {.seat = 3, .body = body_at({28, 11}, *bot.terrain, {})}};
    bot.memory.absorb(bot.now);
    bot.now.events = {{.kind = PerceivedEvent::Kind::hit, .target = 3, .damage = damage}};
    bot.memory.absorb(bot.now);
    return choose_target(bot.context());
  };
  EXPECT_EQ(target_after(0), 2);
  EXPECT_EQ(target_after(13), 3);
}

TEST(Assessment, HealthThatWasSeenAppealsMoreThanHealthThatMayBeGone) {
  Map map = test::room(40, 12);
  map.pickups = {{{20, 11}, PickupKind::health}};
  test::StagedBot bot(map, {10, 11});
  bot.now.vitals.health = 50;
  const auto appeal = [&] {
    const std::vector<Tick> shunned(place_count(map), never);
    return assess(bot.context(), shunned, -1).considerations[Consideration::health_appeal];
  };
  const float unseen = appeal();
  bot.now.vision_updated = true;
  bot.now.vision.places = {{0, true}};
  bot.memory.absorb(bot.now);
  EXPECT_GT(unseen, 0);
  EXPECT_GT(appeal(), 2 * unseen);
}

}  // namespace
}  // namespace rb::brain
