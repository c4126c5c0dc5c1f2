#include "engine/core/duration.h"

#include <gmock/gmock.h>

#include "tests/support/refusal.h"

namespace rb {
namespace {

TEST(Duration, IsReadAsPeopleTypeItAndLeavesTheRest) {
  constexpr std::int64_t hour = 3600;
  constexpr std::int64_t day = 24 * hour;
  const std::vector<std::pair<std::string, std::int64_t>> cases{{"90", 5400},
                                                                {"45s", 45},
                                                                {"1.5H", 5400},
                                                                {"1h30m", 5400},
                                                                {"1h 30m", 5400},
                                                                {"1 hour and 30 minutes", 5400},
                                                                {"1 hr, 30 mins", 5400},
                                                                {"7 days", 7 * day},
                                                                {"7  Days:", 7 * day},
                                                                {"7-day", 7 * day},
                                                                {"1w", 7 * day},
                                                                {"2 wks", 14 * day},
                                                                {"for two weeks", 14 * day},
                                                                {"an hour", hour},
                                                                {"half an hour", 1800},
                                                                {"1mo", 30 * day},
                                                                {"1y", 365 * day},
                                                                {"permanent", endless},
                                                                {"Perm", endless},
                                                                {"for ever", endless},
                                                                {"for life", endless}};
  for (const auto& [typed, seconds] : cases) {
    for (const std::string rest : {"", "Team killing", "and more"}) {
      std::string text = typed;
      text.append(" ").append(rest);
      EXPECT_EQ(take_duration(text, 60), seconds) << typed;
      EXPECT_EQ(text, rest) << typed;
    }
  }
}

TEST(Duration, ThatIsMistypedIsRefusedRatherThanShortened) {
  for (const char* typed :
       {"3x", "-5m", "-5 days", "0", "0d", "1e99", "1h30", "1:30", "1,5h", "7 dyas", "2 weks",
        "permanant", "1 000 days", "thirty days", "1d 2 huors"}) {
    std::string text = typed;
    EXPECT_THAT(test::refusal([&] { take_duration(text, 60); }),
                testing::HasSubstr("is not a time"))
        << typed;
  }
}

TEST(Duration, IsNotFoundInOrdinaryWords) {
  for (const char* typed :
       {"", "spam", "for spamming", "a cheat", "one too many", "life of crime"}) {
    std::string text = typed;
    EXPECT_EQ(take_duration(text, 60), std::nullopt) << typed;
    EXPECT_EQ(text, typed);
    EXPECT_FALSE(ends_with_duration(typed));
  }
  for (const char* typed : {"spam 7d", "spam for 2 weeks", "cheats, forever"})
    EXPECT_TRUE(ends_with_duration(typed)) << typed;
  EXPECT_FALSE(ends_with_duration("broke rule 7"));
}

TEST(Duration, IsWrittenInDaysHoursAndMinutes) {
  EXPECT_EQ(duration_text(1), "1 second");
  EXPECT_EQ(duration_text(5400), "1 hour 30 minutes");
  EXPECT_EQ(duration_text(604'799), "7 days");
}

}  // namespace
}  // namespace rb
