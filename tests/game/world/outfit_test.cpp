#include "game/world/outfit.h"

#include <gtest/gtest.h>

#include "tests/game/world/test_world.h"

namespace rb {
namespace {

TEST(Outfits, EveryChoiceIsFoundByItsNameAndAnUnknownOneIsTheStandard) {
  for (const OutfitSlot& slot : outfit_slots()) {
    for (std::size_t value = 0; value < slot.choices.size(); ++value)
      EXPECT_EQ(slot.find(slot.choices[value].name), value) << slot.name;
    EXPECT_EQ(slot.find("halo"), std::nullopt);
  }
  const Outfit newer{helmet_count, visor_count - 1, 255, 1};
  EXPECT_EQ(known_outfit(newer), (Outfit{0, visor_count - 1, 0, 1}));
}

TEST(Outfits, AndEmotesLeaveTheMatchAsItWouldHaveBeen) {
  test::TestWorld plain(test::range_with(), {{10, 19}});
  test::TestWorld showy = plain;
  showy.world.apply(
      {.kind = Command::Kind::rename, .seat = 0, .identity = {.outfit = {1, 2, 3, 4}}});
  showy.world.apply({.kind = Command::Kind::emote, .seat = 0, .emote = Emote::taunt});
  plain.wait(1);
  showy.wait(1);
  EXPECT_EQ(showy[0].identity.outfit, (Outfit{1, 2, 3, 4}));
  ASSERT_EQ(showy.count(EventKind::emote), 1);
  EXPECT_EQ(Emote(showy.events.back().amount), Emote::taunt);
  EXPECT_EQ(state_hash(showy.state()), state_hash(plain.state()));
}

TEST(Emotes, AreNotMadeByTheDead) {
  test::TestWorld game(test::range_with(), {{10, 19}}, {.mode = Mode::tdm});
  game.world.apply({Command::Kind::play, 0, Team::blue});
  ASSERT_FALSE(game[0].alive);
  game.world.apply({Command::Kind::emote, 0});
  game.wait(1);
  EXPECT_EQ(game.count(EventKind::emote), 0);
}

}  // namespace
}  // namespace rb
