// The HUD on a split screen and under a shared camera, the death card, and choosing a look.
#include "game/app/hud/gauges.h"
#include "game/app/hud/markers.h"
#include "game/app/hud/outbreak_hud.h"
#include "game/app/hud/race_hud.h"
#include "game/app/hud/results.h"
#include "game/app/hud/rounds_hud.h"
#include "game/app/menus/look_rows.h"
#include "game/app/play/emote_wheel.h"
#include "game/app/play/killcam.h"
#include "tests/game/app/hud_picture.h"

namespace rb::app {
namespace {

constexpr std::array split_canvases{Vec2{640, 400}, Vec2{640, 720}, Vec2{853, 480}};

using HudParts = std::vector<std::pair<std::string, std::function<void()>>>;

class SplitHud : public HudPicture {
 protected:
  HudContext hud() { return {ui.paint(), icons}; }

  /// The bounds of each triangle that the part draws, in a canvas of that size.
  std::vector<Box> shapes_of(Vec2 canvas, const std::function<void()>& part) {
    gui.begin_frame(0.01F, 1);
    ui.begin_frame("test", canvas, 1, 0.01F);
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const int first = list.IdxBuffer.Size;
    part();
    std::vector<Box> shapes;
    for (int index = first; index < list.IdxBuffer.Size; ++index) {
      const ImVec2 at = list.VtxBuffer[list.IdxBuffer[index]].pos;
      const Box corner{{at.x, at.y}, {at.x, at.y}};
      if ((index - first) % 3 == 0) shapes.push_back(corner);
      shapes.back() = enclosing(shapes.back(), corner);
    }
    ui.end_frame();
    ImGui::EndFrame();
    return shapes;
  }

  void expect_room_for(const HudParts& parts) {
    for (const Vec2 canvas : split_canvases) {
      SCOPED_TRACE(testing::Message() << canvas.x << " x " << canvas.y);
      // Each cell is two units square, and names the part that covers it.
      std::vector<const std::string*> cells(std::size_t(canvas.x * canvas.y));
      for (const auto& [name, part] : parts) {
        const std::vector<Box> shapes = shapes_of(canvas, part);
        ASSERT_FALSE(shapes.empty()) << name;
        for (const Box& shape : shapes) {
          ASSERT_TRUE(Box({}, canvas).contains(shape.min) && Box({}, canvas).contains(shape.max))
              << name;
          for (int y = int(shape.min.y / 2) + 1; y < int(shape.max.y / 2); ++y) {
            for (int x = int(shape.min.x / 2) + 1; x < int(shape.max.x / 2); ++x) {
              const std::string*& cell = cells[y * int(canvas.x) + x];
              if (cell != nullptr && cell != &name) FAIL() << name << " covers " << *cell;
              cell = &name;
            }
          }
        }
      }
    }
  }

  /// Takes in the events, and lets their animations settle.
  void show_events(Scene& scene, std::vector<Event> events) {
    scene.events = std::move(events);
    feed.update(scene, 0);
    scene.events.clear();
    feed.update(scene, 0.29F);
  }

  HudNotices feed;
  KeyLabel label = HudOptions{}.label;
};

/// Everybody has the longest name and an outfit, and the viewer has every gauge.
Scene crowded(Scene scene) {
  std::uint8_t choice = 1;
  for (Player& player : scene.state.players) {
    player.identity.name.resize(max_name_bytes, 'm');
    player.identity.outfit = {choice, choice, choice};
    player.score.points = choice++;
    player.loadout.owned = 0b11111;
  }
  scene.state.players[0].vitals = {.health = 80, .armor = 50, .power_ticks = 300};
  return scene;
}

constexpr Event own_death{.kind = EventKind::died,
                          .actor = 1,
                          .target = 0,
                          .weapon = Weapon::rocket,
                          .killer = KillerVitals{23, 40}};

TEST_F(SplitHud, AFightFitsWithoutOverlap) {
  Scene scene = crowded(test::fight_scene());
  scene.rules.score_limit = 20;
  std::vector<Event> events(6, {.kind = EventKind::died, .actor = 0, .target = 2});
  events.push_back(own_death);
  events.push_back({.kind = EventKind::round_ended, .team = Team::blue});
  show_events(scene, events);
  HudParts parts{{"top bar", [&] { draw_clock_and_score(hud(), scene); }},
                 {"feed", [&] { feed.draw_kill_feed(hud()); }},
                 {"banners", [&] { feed.announcements().draw(ui.paint()); }},
                 {"gauges", [&] { draw_player_state(hud(), scene.state.players[0]); }}};
  expect_room_for(parts);
  parts.back() = {"death card", [&] { feed.draw_death_card(hud()); }};
  expect_room_for(parts);
}

TEST_F(SplitHud, RoundsAndAnOutbreakFitWithoutOverlap) {
  const Scene rounds = crowded(test::rounds_scene());
  const HudParts::value_type gauges{"gauges",
                                    [&] { draw_player_state(hud(), rounds.state.players[0]); }};
  expect_room_for(
      {gauges,
       {"top bar", [&] { draw_rounds_bar(hud(), rounds); }},
       {"countdown", [&] { draw_countdown(ui.paint(), 100, "Round 3", std::string(80, 'm')); }}});
  Scene outbreak = test::outbreak_scene();
  outbreak.state.outbreak.infected = 80;
  show_events(outbreak, {{.kind = EventKind::phase_changed, .amount = int(Phase::playing)}});
  expect_room_for({gauges,
                   {"top bar", [&] { draw_outbreak_bar(hud(), outbreak); }},
                   {"banners", [&] { feed.announcements().draw(ui.paint()); }}});
}

TEST_F(SplitHud, ARaceFitsWithoutOverlap) {
  Scene scene = crowded(test::race_scene());
  scene.state.phase_ends = to_ticks(100);
  show_events(scene, {});
  const std::array best{200, 300, 400, 550};
  RaceRecords records;
  records.best_splits = {best.begin(), best.end()};
  records.bot_ticks = 500;
  HudParts parts{{"top bar", [&] { draw_race_bar(hud(), scene, records); }},
                 {"times", [&] { draw_race_times(hud(), scene, records); }},
                 {"gauges", [&] { draw_player_state(hud(), scene.state.players[0]); }},
                 {"sign", [&] { feed.signs().draw(ui.paint(), label); }}};
  expect_room_for(parts);
  scene.state.racers[0] = {.stage = RunStage::finished, .started_at = 0, .last_ticks = 520};
  parts.back() = {"finish", [&] { draw_race_advice(ui.paint(), scene, records, label); }};
  expect_room_for(parts);
}

TEST_F(SplitHud, PictureOfARoundOnTheSmallestCanvas) {
  Scene scene = crowded(test::rounds_scene());
  scene.state.round.zone.centre = {80, 40};
  std::vector<Event> events(4, {.kind = EventKind::died, .actor = 1, .target = 2});
  events.push_back({.kind = EventKind::streak, .actor = 1, .amount = 5});
  show_events(scene, events);
  draw([&] {
    const Painter::Viewport part(ui.paint(), {{}, {832, 520}}, 1.3F);
    draw_hud(hud(), scene, {.screen = {{0, 26}, {832, 494}}}, feed, {});
  });
  EXPECT_TRUE(test::matches_reference(window, "hud_narrow"));
}

TEST_F(SplitHud, TheDeathCardLeavesOutUnknownVitalsAndGivesWayToPlayAndToTheLastFrag) {
  Scene scene = test::fight_scene();
  const auto shapes = [&] {
    return shapes_of({1280, 720}, [&] { feed.draw_death_card(hud()); }).size();
  };
  Event unknown = own_death;
  unknown.killer.reset();
  show_events(scene, {unknown});
  const std::size_t without_vitals = shapes();
  EXPECT_GT(without_vitals, 0U);
  show_events(scene, {own_death});
  EXPECT_GT(shapes(), without_vitals);
  feed.update(scene, 0.1F);
  EXPECT_GT(shapes(), 0U);
  EXPECT_TRUE(shapes_of({640, 400}, [&] { feed.draw_death_card(hud()); }).empty());
  feed.update(scene, 1);
  EXPECT_EQ(shapes(), 0U);

  scene.state.phase = Phase::results;
  show_events(scene, {own_death});
  EXPECT_GT(shapes(), 0U);
  show_events(scene, {{.kind = EventKind::died, .actor = 2, .target = 3}});
  EXPECT_EQ(shapes(), 0U);
}

TEST_F(SplitHud, PictureOfAKillcamWithItsDeathCard) {
  Scene scene = crowded(test::fight_scene());
  scene.state.players[1].identity.name = "Bo";
  Killcam killcam;
  killcam.update(scene, 0, false);
  scene.state.players[0].alive = false;
  scene.events = {own_death};
  killcam.update(scene, 1, false);
  show_events(scene, {own_death});
  for (int frame = 0; frame < 2; ++frame) killcam.update(scene, 0.3F, false);
  draw([&] {
    killcam.draw(hud(), label);
    feed.draw_death_card(hud());
  });
  EXPECT_TRUE(test::matches_reference(window, "hud_killcam"));
}

TEST_F(SplitHud, PictureOfFourPlayersUnderOneCameraAndTheEmoteWheel) {
  Scene scene = crowded(test::fight_scene());
  scene.viewer = scene.self = no_seat;
  scene.state.players[2].alive = false;
  scene.state.players[2].respawn_ticks = 72;
  scene.state.players[3].loadout.reload_ticks = 5;
  EXPECT_EQ(respawn_text(scene.state, scene.state.players[2]), "Back in 1.2 s");
  EmoteWheel wheel;
  wheel.update(true, {0.7F, -0.6F});
  draw([&] {
    constexpr std::array marks{ink::gold, ink::armor, ink::good, ink::power};
    wheel.draw(hud());
    draw_clock_and_score(hud(), scene);
    draw_name_plates(hud(), scene, camera, std::array<Seat, 2>{0, 1});
    for (Seat seat = 0; seat < 4; ++seat) {
      const Player& player = scene.state.players[seat];
      draw_compact_player_state(hud(), scene, player,
                                box_at({22 + 232 * float(seat), 600}, compact_state_size),
                                marks[seat]);
      if (seat < 2)
        draw_own_marker(ui.paint(), player, camera, marks[seat], seat == 0 ? "P1" : "P2");
    }
  });
  EXPECT_TRUE(test::matches_reference(window, "hud_shared"));
}

TEST_F(SplitHud, PictureOfThePodiumWithOutfitsAndRoomForTheNextMatchsChoices) {
  Scene scene = crowded(test::fight_scene());
  scene.state.phase = Phase::results;
  scene.state.winner = 3;
  scene.state.players[1].score.hooks = 12;
  const auto results = [&] { draw_results(hud(), scene, {}, 2, ""); };
  for (const Vec2 canvas : {Vec2{960, 540}, Vec2{1280, 720}}) {
    const std::vector<Box> shapes = shapes_of(canvas, results);
    const Box choices = results_choices_box(ui.paint());
    EXPECT_LE(choices.max.y, canvas.y);
    EXPECT_TRUE(
        std::ranges::none_of(shapes, [&](const Box& shape) { return overlap(shape, choices); }));
  }
  draw(results);
  EXPECT_TRUE(test::matches_reference(window, "results"));
}

TEST_F(SplitHud, PictureOfTheLookRowsAfterKeysHaveChangedTheHelmet) {
  Identity identity{.outfit = {.visor = 200, .trinket = int(Trinket::wings)}};
  const auto page = [&] {
    Box list{{100, 100}, {620, 400}};
    look_rows(ui, list, identity);
    draw_look_preview(hud(), box_at({650, 100}, {210, 250}), identity, 0);
  };
  draw(page);
  ui.set_focus("Helmet");
  for (int press = 0; press < 2; ++press) {
    for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
      SDL_Event event{.key = {.type = type,
                              .state = Uint8(type == SDL_KEYDOWN),
                              .keysym = {.scancode = SDL_SCANCODE_RIGHT}}};
      devices.begin_frame();
      devices.handle(event);
      draw(page);
    }
  }
  EXPECT_EQ(identity.outfit, (Outfit{int(Helmet::horns), 200, int(Trinket::wings)}));
  EXPECT_TRUE(test::matches_reference(window, "look_rows"));
}

}  // namespace
}  // namespace rb::app
