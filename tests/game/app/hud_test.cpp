// What the HUD and the chat box draw. tests/game/view/reference_picture.h says how to renew
// pictures.
#include "game/app/hud/hud.h"

#include <set>

#include "game/app/hud/chat_log.h"
#include "game/app/hud/pointers.h"
#include "game/app/hud/results.h"
#include "game/app/play/chat_input.h"
#include "tests/game/app/hud_picture.h"

namespace rb::app {
namespace {

TEST_F(HudPicture, ShowsGaugesNamesFragsAndChatAndThenTheScoreboard) {
  Scene scene = test::fight_scene();
  scene.rules.score_limit = 20;
  Player& viewer = scene.state.players[0];
  viewer.vitals.health = 25;
  viewer.vitals.armor = 50;
  viewer.score.points = 7;
  viewer.loadout.owned = 0b10011;
  viewer.loadout.magazine = {12, 4, 0, 0, 2};
  scene.events = {{.kind = EventKind::died, .actor = 0, .target = 2, .weapon = Weapon::railgun},
                  {.kind = EventKind::died, .target = 1, .cause = Cause::lava},
                  {.kind = EventKind::died, .target = 3, .cause = Cause::forfeit},
                  {.kind = EventKind::hurt, .actor = 1, .target = 0}};
  HudNotices hud_notices;
  hud_notices.update(scene, 0);
  scene.events.clear();
  hud_notices.update(scene, 0.3F);
  ChatLog chat;
  chat.add({protocol::ChatLine::Kind::all, 1, Team::none, "Bo", "nice shot"}, &scene);
  chat.advance(1);

  draw([&] {
    draw_hud({ui.paint(), icons}, scene, camera, hud_notices, {.crosshair = Vec2{620, 280}});
    chat.draw(ui.paint(), false);
  });
  EXPECT_TRUE(test::matches_reference(window, "hud"));
  draw([&] { draw_hud({ui.paint(), icons}, scene, camera, {}, {.scoreboard = true}); });
  EXPECT_TRUE(test::matches_reference(window, "scoreboard"));
}

TEST_F(HudPicture, NoFrameOfTheChatBoxGivesAPasswordAway) {
  blocks = false;
  const auto frames_after_typing = [&](const char* line) {
    std::string text;
    const auto chat_box = [&] { ui.type("chat", box_at({50, 50}, {400, 32}), text); };
    draw([] {});
    draw([] {});
    ui.start_typing("chat", {"Chat", "", 100, holds_password});
    for (int frame = 0; frame < 4; ++frame) draw(chat_box);
    SDL_Event event{.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, line, sizeof event.text.text);
    gui.handle(event);
    std::vector<platform::Image> frames;
    for (int frame = 0; frame < 2; ++frame) {
      draw(chat_box);
      frames.push_back(test::read_pixels(window));
    }
    EXPECT_EQ(text, line);
    return frames;
  };
  EXPECT_TRUE(frames_after_typing("/Login secret") == frames_after_typing("/Login hunter"));
  EXPECT_FALSE(frames_after_typing("hello secret") == frames_after_typing("hello hunter"));
}

/// Ada and Cy play for red, and Bo and Di for blue.
Scene flag_scene() {
  Scene scene = test::fight_scene();
  scene.rules = {.mode = Mode::ctf, .score_limit = 5};
  for (Seat seat = 0; seat < 4; ++seat)
    scene.state.players[seat].team = seat % 2 == 0 ? Team::red : Team::blue;
  return scene;
}

TEST(Spectators, AreNeverAddressedAsThePlayerTheyFollow) {
  Scene scene = test::fight_scene();
  const Event frag{.kind = EventKind::died, .actor = 0, .target = 2};
  EXPECT_EQ(announcement_of(frag, scene)->text, "You fragged Cy");
  EXPECT_TRUE(own_result(scene).starts_with("You came 1st"));
  EXPECT_FALSE(watch_notice(scene, {}));

  scene.self = no_seat;
  EXPECT_EQ(announcement_of(frag, scene)->text, "Ada fragged Cy");
  EXPECT_EQ(own_result(scene), "");
  EXPECT_EQ(watch_notice(scene, {})->heading, "Watching Ada");
  EXPECT_EQ(watch_notice(scene, {.replay = true})->help, "");
}

TEST_F(HudPicture, TheFollowedPlayerHasANamePlateAndNothingOverIt) {
  Scene scene = test::fight_scene();
  scene.self = no_seat;
  draw_after_events(scene, 0);
  EXPECT_TRUE(test::matches_reference(window, "hud_watching"));
}

TEST(Announcements, ACaptureIsABigMomentInTheScorersColour) {
  const auto capture = announcement_of(
      {.kind = EventKind::flag_captured, .actor = 1, .team = Team::red}, flag_scene());
  EXPECT_EQ(capture->headline, "BLUE SCORES");
  EXPECT_EQ(capture->text, "Bo captured the red flag");
  EXPECT_EQ(capture->colour, view::team_colour(Team::blue));
}

TEST(Announcements, BigMomentsOfOneTickAreShownInTurn) {
  Scene scene = flag_scene();
  scene.state.team_scores = {3, 3};
  Announcements announcements;
  announcements.update(scene, 0);
  scene.state.team_scores = {3, 4};
  scene.events = {{.kind = EventKind::flag_captured, .actor = 1, .team = Team::red}};
  std::vector<std::string> headlines;
  for (int frame = 0; frame < 60; ++frame, scene.events.clear()) {
    announcements.update(scene, 0.1F);
    const Announcement* shown = announcements.big_moment();
    if (shown != nullptr && (headlines.empty() || headlines.back() != shown->headline))
      headlines.push_back(shown->headline);
  }
  EXPECT_EQ(headlines, (std::vector<std::string>{"BLUE SCORES", "MATCH POINT"}));
  EXPECT_EQ(announcements.big_moment(), nullptr);
}

TEST(Announcements, ThoseWhoOnlyWatchGetABandForASpreeAndForANewLeader) {
  Scene scene = test::fight_scene();
  scene.viewer = scene.self = no_seat;
  EXPECT_EQ(announcement_of({.kind = EventKind::streak, .actor = 1, .amount = 5}, scene)->headline,
            "ON A SPREE");
  EXPECT_EQ(announcement_of(view::LeadChange{{3, 1}, {2, 2}}, scene)->headline, "NEW LEADER");
}

TEST(DamageNumbers, AddUpQuickHitsAndCountOnlyWhatTheViewerDealsToOthers) {
  Scene scene = test::fight_scene();
  const auto hit = [](Seat actor, ActorId target, int amount) {
    return Event{.kind = EventKind::hurt, .actor = actor, .target = target, .amount = amount};
  };
  DamageNumbers damage;
  scene.events = {hit(0, 1, 12), hit(0, 0, 30), hit(2, 1, 50), hit(0, walker_id(3), 9)};
  damage.update(scene, 0);
  scene.events = {hit(0, 1, 12)};
  damage.update(scene, 0.2F);
  ASSERT_EQ(damage.numbers().size(), 2U);
  EXPECT_EQ(damage.numbers()[0].amount, 24);
  EXPECT_EQ(damage.numbers()[1].amount, 9);
  scene.events.clear();
  damage.update(scene, 1);
  EXPECT_TRUE(damage.numbers().empty());
}

TEST(Results, TheCrownGoesToTheWinningTeamAndAfterADrawToNobody) {
  WorldState state = flag_scene().state;
  state.players[0].score.points = 30;
  state.players[3].score.points = 4;
  EXPECT_EQ(crowned(state), no_seat);
  state.winning_team = Team::blue;
  EXPECT_EQ(crowned(state), 3);
  EXPECT_EQ(podium_order(state), (std::vector<Seat>{3, 1, 0, 2}));
}

TEST_F(HudPicture, TheKillFeedIsEmptyOnTheNextMap) {
  Scene scene = test::fight_scene();
  scene.events = {{.kind = EventKind::died, .actor = 1, .target = 2}};
  HudNotices hud_notices;
  const auto feed_height = [&] {
    Box box;
    draw([&] { box = hud_notices.draw_kill_feed({ui.paint(), icons}); });
    return box.size().y;
  };
  hud_notices.update(scene, 0);
  EXPECT_GT(feed_height(), 0);
  hud_notices.update(test::fight_scene(), 0.1F);
  EXPECT_EQ(feed_height(), 0);
}

TEST(Pointers, KeepClearOfTheKillFeedAndOfEachOther) {
  const view::Camera camera;
  const Vec2 up_and_right{90, -40};
  std::vector<Box> taken{{{1000, 18}, {1262, 192}}};
  ASSERT_TRUE(overlap(pointer_box(up_and_right, camera, 1, {}), taken[0]));
  for (int pointer = 0; pointer < 3; ++pointer) {
    const Box box = pointer_box(up_and_right, camera, 1, taken);
    EXPECT_TRUE(camera.screen.contains(box.max));
    for (const Box& other : taken) EXPECT_FALSE(overlap(box, other));
    taken.push_back(box);
  }
}

TEST(DeathText, EveryCauseHasItsOwn) {
  std::set<std::string_view> texts;
  for (int cause = 0; cause <= int(Cause::zone); ++cause)
    EXPECT_TRUE(texts.insert(own_death_text(Cause(cause))).second) << cause;
  EXPECT_EQ(own_death_text(Cause::forfeit), "You left the fight");
}

}  // namespace
}  // namespace rb::app
