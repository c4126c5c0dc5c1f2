// What the tool tells of race courses and races.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace rb {
namespace {

using testing::HasSubstr;

nlohmann::json race_tool_json(std::vector<std::string> arguments, int status = 0) {
  arguments.emplace_back("--json");
  const test::Outcome outcome = test::run_program("ropeburn-tool", arguments);
  EXPECT_EQ(outcome.status, status) << outcome.errors << outcome.output;
  return nlohmann::json::parse(outcome.output);
}

TEST(RaceTool, MedalsVerifiesAStoredRunAndRefusesOneOfAnotherCourse) {
  const test::ScratchFolder folder;
  const std::string file = folder.path() / "best.run";
  const nlohmann::json medals = race_tool_json({"medals", "hook-pit", "--save", file});
  EXPECT_EQ(medals["medals"]["ace"], medals["bot"]["seconds"]);
  EXPECT_EQ(race_tool_json({"medals", "hook-pit", "--run", file})["run"]["medal"], "ace");
  const test::Outcome other = test::run_program("ropeburn-tool", {"medals", "ice", "--run", file});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.errors, HasSubstr("best.run: the run was made on another"));
}

TEST(RaceTool, MedalsSaysWhyAMapHasNone) {
  EXPECT_EQ(race_tool_json({"medals", "sealed"}, 1)["finished"], false);
  EXPECT_THAT(test::run_program("ropeburn-tool", {"medals", "foundry"}).errors,
              HasSubstr("needs a start and a goal"));
}

TEST(RaceTool, AMatchReportsTimesAndItsReplayVerifiesWithTheSame) {
  const test::ScratchFolder folder;
  const std::string file = folder.path() / "race.rbr";
  const nlohmann::json match = race_tool_json({"match", "switch-door", "--mode", "race", "--bots",
                                               "2", "--seconds", "30", "--record", file});
  const nlohmann::json replay = race_tool_json({"replay", file, "--verify"});
  EXPECT_EQ(replay["verified"], true);
  for (const int seat : {0, 1}) {
    EXPECT_GE(match["players"][seat]["finishes"], 2);
    EXPECT_GT(match["players"][seat]["best_seconds"], 3);
    EXPECT_EQ(replay["players"][seat]["best_seconds"], match["players"][seat]["best_seconds"]);
  }
}

TEST(RaceTool, CheckNamesACheckpointThatCannotBeReached) {
  const test::ScratchFolder folder;
  const Path courses = test::source_folder() / "maps/courses";
  std::filesystem::copy(courses / "terrain.tsx", folder.path());
  std::string text = read_file(courses / "switch-door.tmx", 1 << 20);
  text.insert(text.find("</objectgroup>"),
              R"(<object type="checkpoint" x="32" y="16" width="32" height="32"/>)");
  const nlohmann::json report = race_tool_json({"check", folder.write("buried.tmx", text)}, 1);
  EXPECT_EQ(report["unreachable"].at(0)["class"], "checkpoint");
  EXPECT_EQ(report["unreachable"].at(0)["x"], 3);
}

}  // namespace
}  // namespace rb
