#include "game/progress/best_runs.h"

#include <gmock/gmock.h>

#include "engine/core/hash.h"
#include "tests/game/progress/sprint.h"
#include "tests/support/paths.h"

namespace rb::progress {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class StoredRuns : public testing::Test {
 protected:
  int stored_ticks() const {
    return BestRuns(folder.path()).load(course).value_or(VerifiedRun()).ticks;
  }

  test::ScratchFolder folder;
  std::shared_ptr<const Terrain> course = test::sprint_course();
  RaceRun fast = test::sprint_run(course, 0);
  RaceRun slow = test::sprint_run(course, 30);
  std::string name = hash_text(fast.map_hash) + ".run";
  BestRuns runs{folder.path()};
};

TEST_F(StoredRuns, KeepTheFastestWhicheverCopyOfTheGameRanIt) {
  BestRuns other_copy(folder.path());
  EXPECT_FALSE(runs.load(course));
  runs.offer(course, slow);
  EXPECT_EQ(stored_ticks(), std::ssize(slow.inputs));
  other_copy.offer(course, fast);
  EXPECT_EQ(runs.offer(course, test::sprint_run(course, 10)).value_or(VerifiedRun()).ticks,
            std::ssize(fast.inputs));
  EXPECT_EQ(stored_ticks(), std::ssize(fast.inputs));
  EXPECT_THAT(runs.take_reports(), testing::IsEmpty());
}

TEST_F(StoredRuns, FollowAMapThatIsRenamedButNotOneThatIsChanged) {
  runs.offer(course, fast);
  Map map = course->map();
  map.title = "Another name";
  EXPECT_TRUE(runs.load(std::make_shared<const Terrain>(map)));
  test::paint(map, 5, 0, 1, 1, Tile::solid);
  EXPECT_FALSE(runs.load(std::make_shared<const Terrain>(map)));
  EXPECT_THAT(runs.take_reports(), testing::IsEmpty());
}

TEST_F(StoredRuns, AreKeptAsideAndReportedWhenDamagedOrWhenTheyDoNotReachTheGoal) {
  RaceRun shortened = fast;
  shortened.inputs.resize(20);
  const std::string whole(as_text(encode_run(fast)));
  for (const std::string& content : {std::string(), whole.substr(0, whole.size() - 3),
                                     std::string(as_text(encode_run(shortened)))}) {
    const Path file = folder.write(name, content);
    EXPECT_FALSE(runs.load(course));
    EXPECT_THAT(runs.take_reports(),
                ElementsAre(testing::AllOf(HasSubstr("Sprint"), HasSubstr(name + ".damaged"))));
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(read_file(file.string() + ".damaged", 1 << 20), content);
    std::filesystem::remove(file.string() + ".damaged");
  }
}

TEST_F(StoredRuns, RefuseARunThatFailsItsSimulation) {
  runs.offer(course, slow);
  fast.inputs.pop_back();
  EXPECT_FALSE(runs.offer(course, fast));
  EXPECT_THAT(runs.take_reports(), ElementsAre(HasSubstr("does not reach the goal")));
  EXPECT_EQ(stored_ticks(), std::ssize(slow.inputs));
}

TEST_F(StoredRuns, StillGiveAGhostWhenTheyCannotBeSaved) {
  BestRuns blocked(folder.write("runs", ""));
  EXPECT_TRUE(blocked.offer(course, fast));
  EXPECT_THAT(blocked.take_reports(), ElementsAre(HasSubstr("is not saved")));
}

}  // namespace
}  // namespace rb::progress
