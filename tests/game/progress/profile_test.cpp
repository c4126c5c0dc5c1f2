#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "game/progress/profile_store.h"
#include "tests/support/paths.h"

namespace rb::progress {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Profile seasoned_profile() {
  return {.training_offered = true,
          .auto_level = 3.7F,
          .rungs_won = {"coward", "shambler"},
          .courses = {{0xF00D, {"100% \"##\" \\ é", 900, Medal::gold}}, {~0ULL, {"", 61}}},
          .career = {.matches = 5, .wins = 2, .frags = 77, .best_streak = 16}};
}

TEST(Profile, ComesBackAsItWasStored) {
  const ReadProfile read = parse_profile(format_profile(seasoned_profile()), "profile.toml");
  EXPECT_THAT(read.problems, IsEmpty());
  EXPECT_EQ(read.profile, seasoned_profile());
}

TEST(Profile, ReadsTheSameAfterAWindowsEditorHasSavedIt) {
  std::string content = "\xEF\xBB\xBF";
  for (const char letter : format_profile(seasoned_profile()))
    content += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
  EXPECT_EQ(parse_profile(content, "profile.toml").profile, seasoned_profile());
}

TEST(Profile, IsKnownToBeDamagedWhenCutShortAtAnyLine) {
  const std::string content = format_profile(seasoned_profile());
  for (std::size_t end = 0; end + 1 < content.size(); end = content.find('\n', end + 1))
    EXPECT_FALSE(parse_profile(content.substr(0, end), "profile.toml").problems.empty()) << end;
}

TEST(Profile, KeepsTheBestOfEachRecordWhenAGainIsAdded) {
  Profile profile = seasoned_profile();
  profile.add({.courses = {{0xF00D, {"New title", 800, Medal::none}}},
               .career = {.frags = 3, .best_streak = 4}});
  EXPECT_EQ(profile.courses[0xF00D], (CourseRecord{"New title", 800, Medal::gold}));
  EXPECT_EQ(profile.career.frags, 80);
  EXPECT_EQ(profile.career.best_streak, 16);
  EXPECT_EQ(profile.auto_level, 3.7F);
}

class StoredProfile : public testing::Test {
 protected:
  std::string content_of(const char* name) const {
    return read_file(folder.path() / name, 1 << 21);
  }

  test::ScratchFolder folder;
  Path file = folder.path() / "profile.toml";
};

TEST_F(StoredProfile, LastsBetweenLaunchesAndIsNotWrittenUntilThereIsProgress) {
  ProfileStore first(file);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  first.record(seasoned_profile());
  ProfileStore second(file);
  EXPECT_EQ(second.profile(), seasoned_profile());
  EXPECT_THAT(second.take_reports(), IsEmpty());
}

TEST_F(StoredProfile, LosesNothingWhenCopiesOfTheGameSaveAtOnce) {
  constexpr int copies = 3;
  constexpr int saves = 8;
  {
    std::vector<std::jthread> games;
    games.reserve(copies);
    for (int copy = 0; copy < copies; ++copy) {
      games.emplace_back([this, copy] {
        ProfileStore store(file);
        for (int save = 0; save < saves; ++save)
          store.record(
              {.rungs_won = {std::to_string(copy * saves + save)}, .career = {.frags = 1}});
        // A busy disk may have kept the lock for too long, which only delays a gain.
        while (!store.take_reports().empty()) store.refresh();
      });
    }
  }
  const ProfileStore after(file);
  EXPECT_EQ(after.profile().career.frags, copies * saves);
  EXPECT_EQ(after.profile().rungs_won.size(), copies * saves);
}

TEST_F(StoredProfile, WhenDamagedIsKeptAsideReportedAndRestoredFromItsBackup) {
  ProfileStore(file).record(seasoned_profile());
  folder.write("profile.toml", "[[[ oops");
  ProfileStore store(file);
  EXPECT_THAT(store.take_reports(),
              ElementsAre(AllOf(HasSubstr("profile.toml:1"), HasSubstr("profile.toml.damaged"))));
  EXPECT_EQ(content_of("profile.toml.damaged"), "[[[ oops");
  EXPECT_EQ(store.profile(), seasoned_profile());
  EXPECT_THAT(ProfileStore(file).take_reports(), IsEmpty());
}

TEST_F(StoredProfile, WithNoBackupKeepsEveryValueThatCanBeRead) {
  std::string content = format_profile(seasoned_profile());
  folder.write("profile.toml", content.replace(content.find("frags = 77"), 10, "frags = -7"));
  ProfileStore store(file);
  EXPECT_THAT(store.take_reports(), ElementsAre(HasSubstr("'frags' must be a whole number")));
  Profile expected = seasoned_profile();
  expected.career.frags = 0;
  EXPECT_EQ(store.profile(), expected);
}

TEST_F(StoredProfile, OfANewerReleaseIsLeftAloneAndReportedOnce) {
  folder.write("profile.toml", "format = 2\n");
  ProfileStore store(file);
  store.record({.career = {.frags = 1}});
  EXPECT_THAT(store.take_reports(), ElementsAre(HasSubstr("newer release")));
  EXPECT_EQ(content_of("profile.toml"), "format = 2\n");
  EXPECT_EQ(store.profile().career.frags, 1);
}

TEST_F(StoredProfile, KeepsAGainThatCannotBeSavedUntilItCan) {
  const Path obstacle = folder.write("data", "");
  ProfileStore store(obstacle / "profile.toml");
  store.record({.career = {.frags = 2}});
  EXPECT_THAT(store.take_reports(), ElementsAre(HasSubstr("cannot be saved")));
  std::filesystem::remove(obstacle);
  store.record({.career = {.frags = 3}});
  EXPECT_EQ(ProfileStore(obstacle / "profile.toml").profile().career.frags, 5);
}

}  // namespace
}  // namespace rb::progress
