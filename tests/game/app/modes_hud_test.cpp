// The HUD and the results of Outbreak, Rounds and Race.
#include "game/app/hud/outbreak_hud.h"
#include "game/app/hud/pointers.h"
#include "game/app/hud/race_hud.h"
#include "game/app/hud/results.h"
#include "game/app/hud/rounds_hud.h"
#include "game/app/hud/signs.h"
#include "game/map/course.h"
#include "game/world/race_medals.h"
#include "tests/game/app/hud_picture.h"

namespace rb::app {
namespace {

Scene at_results(Scene scene) {
  scene.state.phase = Phase::results;
  scene.state.phase_began = scene.state.tick() - to_ticks(3);
  scene.state.phase_ends = scene.state.tick() + to_ticks(9);
  return scene;
}

TEST_F(HudPicture, AnOutbreakCountsItsCiviliansAndPointsToTheHelicopter) {
  Scene scene = test::outbreak_scene();
  scene.state.outbreak.helicopter.landing = {90, 10};
  scene.state.outbreak.helicopter.flights_left = 0;
  scene.events = {
      {.kind = EventKind::helicopter_changed, .amount = int(Helicopter::Status::boarding)}};
  draw_after_events(scene, 0.6F);
  EXPECT_TRUE(test::matches_reference(window, "hud_outbreak"));
  draw_after_events(at_results(scene), 0);
  EXPECT_TRUE(test::matches_reference(window, "results_outbreak"));
}

TEST_F(HudPicture, AReplayThatEndsOnTheFirstTickOfItsResultsShowsThem) {
  Scene scene = at_results(test::outbreak_scene());
  scene.state.phase_began = scene.state.tick();
  const auto panel_shows = [&](bool replay) {
    draw_after_events(scene, 0, {.replay = replay});
    const platform::Image image = test::read_pixels(window);
    return image.at(480, 80) != image.at(5, 80);
  };
  EXPECT_FALSE(panel_shows(false));
  EXPECT_TRUE(panel_shows(true));
}

TEST(OutbreakHud, TheLandingPlaceIsPointedToFromItsAnnouncementUntilTheHelicopterLeaves) {
  using enum Helicopter::Status;
  Scene scene = test::outbreak_scene();
  Helicopter& helicopter = scene.state.outbreak.helicopter;
  EXPECT_EQ(helicopter_status(scene.state),
            "5 of 12 aboard \u00B7 leaves in 12 s \u00B7 2 more flights");
  helicopter.status = coming;
  helicopter.flights_left = 0;
  EXPECT_EQ(helicopter_status(scene.state), "Helicopter lands in 12 s \u00B7 last flight");
  ASSERT_EQ(pointers_of(scene).size(), 1U);
  EXPECT_EQ(pointers_of(scene)[0].place.x, helicopter.landing.x);
  helicopter.status = leaving;
  EXPECT_TRUE(pointers_of(scene).empty());
}

TEST(OutbreakHud, MeetingTheQuotaIsAnnouncedButNotToSomebodyWhoJoinsLater) {
  Scene scene = test::outbreak_scene();
  Announcements playing;
  playing.update(scene, 0);
  scene.state.outbreak.rescued = scene.state.outbreak.quota;
  playing.update(scene, 0);
  ASSERT_NE(playing.big_moment(), nullptr);
  EXPECT_EQ(playing.big_moment()->headline, "QUOTA MET");
  Announcements joining;
  joining.update(scene, 0);
  EXPECT_EQ(joining.big_moment(), nullptr);
}

TEST(OutbreakHud, TheVerdictSaysByHowManyTheQuotaWasMetOrMissed) {
  EXPECT_EQ(outbreak_verdict({.civilians = 100, .quota = 40, .rescued = 43}),
            "43 of 100 saved: 3 over the quota of 40");
  EXPECT_EQ(outbreak_verdict({.civilians = 100, .quota = 40, .rescued = 9}),
            "9 of 100 saved: 31 short of the quota of 40");
}

TEST_F(HudPicture, ARoundShowsWinsSurvivorsAndTheWayBackIntoTheZone) {
  draw_after_events(test::rounds_scene(), 0);
  EXPECT_TRUE(test::matches_reference(window, "hud_rounds"));
}

TEST(RoundsHud, CountsTheLivingAndWarnsBeforeTheArenaCloses) {
  Scene scene = test::rounds_scene();
  EXPECT_EQ(round_status(scene.state), "3 alive \u00B7 the arena is closing");
  scene.state.round.zone.closes_from = scene.state.tick() + to_ticks(20);
  EXPECT_EQ(round_status(scene.state), "3 alive \u00B7 the arena closes in 20 s");
  EXPECT_TRUE(pointers_of(scene).empty());
  scene.state.round.zone.closes_from = scene.state.tick() + to_ticks(3);
  EXPECT_EQ(pointers_of(scene).size(), 1U);
}

TEST(RoundsHud, TheDeadAreToldWhomTheyWatchAndThatItWasNotTheyWhoWon) {
  Scene scene = test::rounds_scene();
  scene.self = 2;
  EXPECT_EQ(watch_notice(scene, {})->heading, "Watching Ada");
  EXPECT_EQ(announcement_of({.kind = EventKind::round_ended, .actor = 0}, scene)->text,
            "Ada is the last one standing");
  EXPECT_EQ(announcement_of({.kind = EventKind::round_ended}, scene)->headline, "A DRAW");
}

TEST_F(HudPicture, ARaceShowsItsSplitSignAndTimesThenTheFinishAndTheResults) {
  Scene scene = test::race_scene();
  const RaceRecords records{
      {235, 400, 520, 680}, 560, {{.label = "Your best", .body = {.position = {8, 21}}}}};
  const HudOptions options{.label = [](Action) { return "Key"; }, .race = &records};
  draw_after_events(scene, 0, options);
  EXPECT_TRUE(test::matches_reference(window, "hud_race"));
  scene.state.racers[0] = {.stage = RunStage::finished,
                           .next_checkpoint = 3,
                           .started_at = -100,
                           .last_ticks = 640,
                           .best_ticks = 640,
                           .splits = {210, 410, 500}};
  scene.state.players[0].score.points = 2;
  draw_after_events(scene, 0, options);
  EXPECT_TRUE(test::matches_reference(window, "hud_finish"));
  scene.state.winner = 0;
  draw_after_events(at_results(scene), 0, options);
  EXPECT_TRUE(test::matches_reference(window, "results_race"));
  EXPECT_EQ(own_result(scene), "You came 1st: 10.67, the best of 2 runs");
}

TEST(RaceHud, PointsToTheNextCheckpointThenToTheGoalAndThenToNothing) {
  Scene scene = test::race_scene();
  const Map& map = scene.terrain->map();
  EXPECT_EQ(pointers_of(scene).at(0).place, (Vec2{24, 12}));
  scene.state.racers[0].next_checkpoint = 3;
  EXPECT_TRUE(goal_box(*map.goal).contains(pointers_of(scene).at(0).place));
  scene.state.racers[0].stage = RunStage::finished;
  EXPECT_TRUE(pointers_of(scene).empty());
}

TEST(RaceHud, SaysHowFarAheadOrBehindAndWhatTheNextMedalNeeds) {
  EXPECT_EQ(time_gap_text(-30), "-0.50");
  EXPECT_EQ(time_gap_text(90), "+1.50");
  EXPECT_EQ(next_medal_text(medal_ticks(Medal::gold, 600) + 15, 600), "0.25 faster wins gold");
  EXPECT_EQ(next_medal_text(500, 600), "");
}

TEST(Signs, OneStaysUpForAWhileAfterTheRacerHasRunPast) {
  Scene scene = test::race_scene();
  SignReader signs;
  signs.update(scene, 0);
  scene.state.players[0].body.position.x += 10;
  signs.update(scene, 1.5F);
  EXPECT_EQ(signs.text(), scene.terrain->map().hints[0].text);
  signs.update(scene, 1.5F);
  EXPECT_EQ(signs.text(), "");
}

TEST(Signs, NameThePlayersOwnKeysAndLeaveOtherBracesAlone) {
  const KeyLabel label = [](Action action) { return action == Action::hook ? "Left Shift" : "?"; };
  EXPECT_EQ(sign_pieces("Hold\n{ Hook }, {nonsense} 100% {", label),
            (std::vector<SignPiece>{{"Hold"},
                                    {"Left Shift", true, true},
                                    {","},
                                    {"{nonsense}", false, true},
                                    {"100%", false, true},
                                    {"{", false, true}}));
  EXPECT_EQ(sign_pieces("{restart}{weapon3}", label).size(), 2U);
}

TEST(Signs, StayClearOfTheListOfTimesInAnyWindow) {
  for (const float canvas : {900.0F, 960.0F, 1024.0F, 1280.0F, 2560.0F}) {
    EXPECT_LE((canvas + widest_sign_panel(canvas, false)) / 2, canvas - race_times_room) << canvas;
  }
  EXPECT_GT(widest_sign_panel(640, true), 600) << "on a cramped canvas the list is above them";
}

}  // namespace
}  // namespace rb::app
