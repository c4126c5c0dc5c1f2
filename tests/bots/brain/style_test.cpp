// The parts of a character's file that shape its look-ahead.
#include <gmock/gmock.h>

#include "bots/brain/character.h"
#include "bots/brain/skill.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb::brain {
namespace {

using testing::HasSubstr;

Character character_from(std::string_view text) {
  const test::ScratchFolder folder;
  return read_character(folder.write("mine.toml", text));
}

TEST(Styles, ReachTheLookAheadFromTheFile) {
  const Character character = character_from(
      "[fight]\nrange = 18\nfire_within = 9\n[moves]\nrope = -5\nthrow_cost = 3\npresses = "
      "['jump']\n");
  EXPECT_EQ(character.fight.range, 18);
  EXPECT_EQ(character.fight.fire_within, 9);
  const lookahead::Style style = travel_style(character, max_skill);
  EXPECT_EQ(style.weights.rope, -5);
  EXPECT_EQ(style.weights.throw_cost, 3);
  EXPECT_TRUE(style.limits.jump);
  EXPECT_FALSE(style.limits.hook || style.limits.rocket_jump);
}

TEST(Styles, AreAllPressesAndNoLeaningsWhenTheFileHasNone) {
  const lookahead::Style style = travel_style(character_from("approach = 'chase'\n"), max_skill);
  EXPECT_TRUE(style.limits.jump && style.limits.hook && style.limits.rocket_jump);
  EXPECT_EQ(style.weights.rope, 0);
}

TEST(Styles, AreRefusedWithTheCauseWhenMistyped) {
  const auto refusal = [](std::string_view text) {
    return test::refusal([&] { character_from(text); });
  };
  EXPECT_THAT(refusal("[moves]\npresses = ['hoook']\n"), HasSubstr("hook"));
  EXPECT_THAT(refusal("[fight]\nrnage = 3\n"), HasSubstr("rnage"));
  EXPECT_THAT(refusal("[moves]\npause = 2\n"), HasSubstr("0.8"));
  EXPECT_THAT(refusal("[moves]\nthrow_cost = -1\n"), HasSubstr("200"));
}

TEST(Styles, AHigherSkillSearchesNoLess) {
  const Character character;
  for (int skill = min_skill; skill < max_skill; ++skill) {
    const lookahead::Limits lower = travel_style(character, float(skill)).limits;
    const lookahead::Limits higher = travel_style(character, float(skill + 1)).limits;
    EXPECT_GE(higher.width * higher.depth, lower.width * lower.depth);
    EXPECT_LT(higher.surprise_ticks, lower.surprise_ticks);
  }
}

}  // namespace
}  // namespace rb::brain
