#include "game/progress/ladder.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "game/map/load.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb::progress {
namespace {

using testing::HasSubstr;

Ladder shipped_ladder() { return read_ladder(test::source_folder() / "assets/ladder.toml"); }

TEST(Ladder, ClimbsFromAShamblerToSkillFiveThroughEveryMode) {
  const Ladder ladder = shipped_ladder();
  ASSERT_EQ(ladder.size(), 12U);
  EXPECT_THAT(ladder.front().bots, testing::ElementsAre(LadderBot{"shambler", 1}));
  EXPECT_EQ(ladder.back().bots.front().skill, 5);
  for (int mode = 0; mode < mode_count; ++mode)
    EXPECT_GT(std::ranges::count(ladder, Mode(mode), &Rung::mode), 0) << mode_name(Mode(mode));
  for (const Rung& rung : ladder)
    EXPECT_EQ(why_unplayable(load_map(rung.map).map, rung.mode), std::nullopt) << rung.id;
}

TEST(Ladder, OpensEachMatchWithAWinInTheOneBefore) {
  const Ladder ladder{{"a"}, {"b"}, {"c"}};
  EXPECT_TRUE(is_open(ladder, {}, 0));
  EXPECT_FALSE(is_open(ladder, {}, 1));
  EXPECT_TRUE(is_open(ladder, {"a"}, 1));
  EXPECT_FALSE(is_open(ladder, {"a"}, 2));
  EXPECT_EQ(next_rung(ladder, {"a"}), 1);
  EXPECT_EQ(next_rung(ladder, {"a", "b", "c"}), 2);
  EXPECT_EQ(count_won(ladder, {"a", "one that has been taken out"}), 1);
}

TEST(Ladder, RefusesAFaultyMatchAndNamesItsLine) {
  const test::ScratchFolder folder;
  const std::string head = "[[match]]\nid = 'a'\ntitle = 'A'\nintro = 'I'\nmap = 'wreck'\n";
  const auto fault = [&](const std::string& rest) {
    return test::refusal([&] { read_ladder(folder.write("ladder.toml", head + rest)); });
  };
  const std::string duel = "mode = 'dm'\nopponents = ' Chaser: 2'\n";
  EXPECT_EQ(fault(duel), "accepted");
  EXPECT_THAT(fault("mode = 'dm'\nopponents = ['chaser:6']"), HasSubstr(":7: 'chaser:6' must be"));
  EXPECT_THAT(fault("mode = 'dm'"), HasSubstr("needs 'opponents'"));
  EXPECT_THAT(fault(duel + "allies = ['sniper:1']"), HasSubstr(":8: there are no allies in dm"));
  EXPECT_THAT(fault(duel + "minuets = 3"), HasSubstr("did you mean 'minutes'"));
  EXPECT_THAT(fault(duel + head + duel), HasSubstr(":9: an earlier match has the id 'a'"));
}

}  // namespace
}  // namespace rb::progress
