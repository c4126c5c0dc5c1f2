// What `check` and `simulate` tell a mapper, on the maps in tests/cases.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace rb {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string case_file(const std::string& name) {
  return (test::source_folder() / "tests/cases" / name).string();
}

nlohmann::json report_of(std::vector<std::string> arguments, int status = 0) {
  arguments.emplace_back("--json");
  const test::Outcome outcome = test::run_program("ropeburn-tool", arguments);
  EXPECT_EQ(outcome.status, status) << outcome.errors << outcome.output;
  return nlohmann::json::parse(outcome.output);
}

std::vector<std::string> warnings_in(const nlohmann::json& report) { return report["warnings"]; }

struct Check : testing::Test {
  /// A copy of a case, with the first of each piece of text replaced.
  std::string changed(const std::string& name,
                      const std::vector<std::pair<std::string, std::string>>& changes) const {
    std::string text = read_file(case_file(name), 1 << 20);
    for (const auto& [from, to] : changes) text.replace(text.find(from), from.size(), to);
    return folder.write(name, text).string();
  }
  test::ScratchFolder folder;
};

TEST_F(Check, ASpawnALittleInTheFloorIsReachable) {
  EXPECT_THAT(report_of({"check", case_file("spawn-5px-low.tmx")})["unreachable"], IsEmpty());
}

TEST_F(Check, ASealedSpawnIsNamedInPlaceOfAllThatItCannotReach) {
  const nlohmann::json unreachable =
      report_of({"check", case_file("sealed-spawn.tmx")}, 1)["unreachable"];
  ASSERT_EQ(unreachable.size(), 1);
  EXPECT_EQ(unreachable[0]["class"], "spawn");
  EXPECT_EQ(unreachable[0]["x"], 37);
  EXPECT_THAT(test::run_program("ropeburn-tool", {"check", case_file("sealed-spawn.tmx")}).output,
              HasSubstr("at 37, 10: the spawn is cut off"));
}

TEST_F(Check, APitThatCannotBeLeftDrawsOneWarning) {
  EXPECT_THAT(warnings_in(report_of({"check", case_file("one-way-pit.tmx")})),
              ElementsAre(AllOf(HasSubstr(", 22:"), HasSubstr("no way out"))));
}

TEST_F(Check, ASpawnInSuchAPitIsCutOff) {
  const std::string map = changed("one-way-pit.tmx", {{"\"powerup\"", "\"spawn\""}});
  const nlohmann::json unreachable = report_of({"check", map}, 1)["unreachable"];
  ASSERT_EQ(unreachable.size(), 1);
  EXPECT_EQ(unreachable[0]["x"], 42);
}

TEST_F(Check, APickupThatIsTakenInMidSwingOverLavaIsReachable) {
  EXPECT_THAT(report_of({"check", case_file("pickup-over-lava.tmx")})["unreachable"], IsEmpty());
}

TEST_F(Check, SpawnsOnLaddersOrOverPadsAreSaidToBeUncheckedAndNotUnreachable) {
  for (const char* map : {"ladder-spawn.tmx", "trampoline.tmx"}) {
    EXPECT_THAT(warnings_in(report_of({"check", case_file(map)})),
                testing::Contains(HasSubstr("is not checked")))
        << map;
  }
}

TEST_F(Check, OneSpawnIsTooFewExceptOnACourse) {
  EXPECT_THAT(warnings_in(report_of({"check", case_file("tileoffset.tmx")})),
              ElementsAre(HasSubstr("too few spawns")));
  EXPECT_THAT(warnings_in(report_of({"check", "ice"})), IsEmpty());
}

TEST_F(Check, TheKitsStarterMapHasNoProblems) {
  const std::string starter = (test::source_folder() / "maps/kit/starter.tmx").string();
  EXPECT_THAT(test::run_program("ropeburn-tool", {"check", starter}).output,
              HasSubstr("no problems found"));
}

TEST_F(Check, EachErrorGetsALine) {
  const std::string map = changed(
      "class-default.tmx", {{"x=\"192\"", "x=\"left\""}, {"height=\"8\"", "height=\"tall\""}});
  const test::Outcome outcome = test::run_program("ropeburn-tool", {"check", map});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 2);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("\"left\""), HasSubstr("\"tall\"")));
}

TEST_F(Check, NamesAMissingPictureOfTheMapsArt) {
  const test::ScratchFolder elsewhere;
  const Path map =
      elsewhere.write("bare.tmx", read_file(test::source_folder() / "maps/wreck.tmx", 1 << 20));
  EXPECT_THAT(warnings_in(report_of({"check", map})),
              testing::Contains(HasSubstr("wreck/kelp.png is missing")));
}

TEST(Simulate, AJumpRisesAsHighOnAnInfiniteMapAsOnAFiniteOne) {
  for (const char* map : {"finite-open-sky.tmx", "infinite-open-sky.tmx"}) {
    const nlohmann::json report =
        report_of({"simulate", case_file(map), "--inputs", case_file("jump.txt")});
    const double floor = report["trace"][0][1];
    double highest = floor;
    for (const nlohmann::json& place : report["trace"])
      highest = std::min(highest, place[1].get<double>());
    EXPECT_NEAR(floor - highest, 3.6, 0.05) << map;
  }
}

}  // namespace
}  // namespace rb
