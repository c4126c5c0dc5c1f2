// The training, time trials and the ladder, from the menus to the stored profile.
#include <filesystem>

#include "tests/game/main/played_app.h"

// fontconfig keeps a little of its configuration for good.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig"; }

namespace rb::app {
namespace {

TEST_F(PlayedApp, TheFirstLaunchOffersTheTrainingAndOneClickSkipsItForGood) {
  launch();
  EXPECT_EQ(app->page(), "welcome");
  choose("Skip");
  EXPECT_EQ(app->page(), "main");
  launch();
  EXPECT_EQ(app->page(), "main");
}

TEST_F(PlayedApp, EachLessonLeadsIntoTheNextAndTheLastToTheLadder) {
  stand_in = {.map = write_sprint("sprint.tmj"), .mode = Mode::race, .bots = 0, .endless = true};
  launch();
  choose("Start training");
  for (int lesson = 0; lesson < training_races; ++lesson) {
    EXPECT_EQ(asked.map, stock_races()[lesson]);
    hold(SDL_SCANCODE_D, true);
    ASSERT_TRUE(play_until_page("finish"));
    hold(SDL_SCANCODE_D, false);
    frame(4);
    press(SDL_SCANCODE_RETURN);
  }
  EXPECT_EQ(app->page(), "ladder");
}

TEST_F(PlayedApp, ARunOnThePlayersOwnCourseIsStoredAndADamagedOneIsReported) {
  const std::string course = write_sprint("ropeburn/maps/sprint.tmj");
  launch_past_the_welcome();
  choose("Race");
  choose("course " + course);
  for (const int finishes : {1, 2}) {
    hold(SDL_SCANCODE_D, true);
    ASSERT_TRUE(play_until_page("finish"));
    hold(SDL_SCANCODE_D, false);
    EXPECT_EQ(stored_profile().career.finishes, finishes);
    press(SDL_SCANCODE_F);
    EXPECT_EQ(app->page(), "");
  }
  const auto terrain = std::make_shared<const Terrain>(load_map(course).map);
  const std::optional<VerifiedRun> best = context().best_runs.load(terrain);
  ASSERT_TRUE(best);
  EXPECT_EQ(stored_profile().courses.begin()->second.ticks, best.value_or(VerifiedRun()).ticks);

  for (const auto& file : std::filesystem::directory_iterator(data_folder() / "runs"))
    if (file.path().extension() == ".run") write_file(file, "oops");
  open_match_menu();
  choose("Leave");
  EXPECT_TRUE(play_until_page("notice"));
}

TEST_F(PlayedApp, AWinOnTheLadderOpensTheNextMatch) {
  stand_in = {.map = write_sprint("sprint.tmj"), .mode = Mode::race, .bots = 0, .score_limit = 1};
  launch_past_the_welcome();
  const progress::Ladder& ladder = context().ladder;
  choose("Ladder");
  choose("rung " + ladder[1].id);
  EXPECT_EQ(server, nullptr) << "the second match is not open yet";
  choose("rung " + ladder[0].id);
  EXPECT_EQ(asked.lineup, ladder[0].bots);
  hold(SDL_SCANCODE_D, true);
  ASSERT_TRUE(play_until([&] { return stored_profile().career.wins == 1; }));
  hold(SDL_SCANCODE_D, false);
  ASSERT_TRUE(play_until_page("ladder"));
  EXPECT_THAT(stored_profile().rungs_won, testing::ElementsAre(ladder[0].id));
  frame(3);
  choose("Next match");
  EXPECT_EQ(asked.lineup, ladder[1].bots);

  open_match_menu();
  EXPECT_FALSE(focus("Change the match"));
  choose("Leave");
  EXPECT_EQ(app->page(), "ladder");
  EXPECT_EQ(stored_profile().rungs_won.size(), 1U);
}

TEST_F(PlayedApp, ADamagedProfileIsReportedAtTheLaunch) {
  home.write("ropeburn/profile.toml", "format = 1\ntraining_offered = true\n");
  launch();
  EXPECT_EQ(app->page(), "notice");
  choose("OK");
  choose("Profile");
  EXPECT_EQ(app->page(), "profile");
}

}  // namespace
}  // namespace rb::app
