// What outfits and emotes look like. reference_picture.h says how to renew pictures.
#include "game/view/outfit_art.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/screen.h"

namespace rb::view {
namespace {

/// Which pixels the drawings cover, at the size of a four-way split screen.
std::vector<bool> silhouette_of(const Artwork& artwork, const std::vector<Art>& layers) {
  constexpr float scale = 13 / units_per_tile;
  platform::Image image(48, 48);
  for (const Art layer : layers) {
    const Vec2 corner = artwork[layer].view.min * scale + Vec2{24.5F, 24.5F};
    image.paste(rasterise(artwork[layer], scale), int(corner.x), int(corner.y));
  }
  std::vector<bool> covered;
  for (const platform::Pixel pixel : image.pixels()) covered.push_back(pixel.a > 127);
  return covered;
}

void expect_distinct_silhouettes(const std::vector<std::vector<Art>>& figures, int least_pixels) {
  const Artwork artwork(test::source_folder() / "assets");
  std::vector<std::vector<bool>> silhouettes;
  for (const std::vector<Art>& layers : figures) {
    const std::vector<bool> silhouette = silhouette_of(artwork, layers);
    for (std::size_t other = 0; other < silhouettes.size(); ++other) {
      int differing = 0;
      for (std::size_t i = 0; i < silhouette.size(); ++i)
        differing += int(silhouette[i] != silhouettes[other][i]);
      EXPECT_GE(differing, least_pixels) << other << " and " << silhouettes.size();
    }
    silhouettes.push_back(silhouette);
  }
}

TEST(Outfits, EveryHelmetHasItsOwnSilhouetteOnASplitScreen) {
  std::vector<std::vector<Art>> figures(helmet_count);
  for (int helmet = 0; helmet < helmet_count; ++helmet)
    figures[helmet] = helmet_art({.helmet = std::uint8_t(helmet)}).layers;
  expect_distinct_silhouettes(figures, 30);
}

TEST(Outfits, EveryTrinketHasItsOwnSilhouetteOnASplitScreen) {
  std::vector<std::vector<Art>> figures(trinket_count, {Art::torso});
  for (int trinket = 1; trinket < trinket_count; ++trinket)
    figures[trinket].push_back(*trinket_art({.trinket = std::uint8_t(trinket)}).art);
  expect_distinct_silhouettes(figures, 20);
}

TEST(Outfits, ChoicesAndEmotesFromANewerReleaseFallBack) {
  const Outfit newer{200, 200, 200, 200};
  EXPECT_EQ(helmet_art(newer).layers, std::vector{Art::helmet});
  EXPECT_EQ(visor_art(newer).art, Art::visor);
  EXPECT_FALSE(trinket_art(newer).art);
  EXPECT_EQ(voice_sound(newer, Utterance::death), voice_sound({}, Utterance::death));
  EXPECT_FALSE(emote_of({.kind = EventKind::emote, .amount = emote_count}));
}

/// Every helmet, visor and trinket, in three rows: in red, in blue, and in colours of their own.
Scene outfits_scene() {
  constexpr std::array<std::uint32_t, 5> colours{0xE8833A, 0xF5E6C8, 0x7ED348, 0x4B4766, 0xF573B8};
  Map map = test::room(48, 27);
  map.theme = "foundry";
  Scene scene = test::empty_scene(map);
  scene.rules.mode = Mode::ctf;
  scene.self = 0;
  for (const Team team : {Team::red, Team::blue, Team::none}) {
    for (int helmet = 0; helmet < helmet_count; ++helmet) {
      const int seat = int(scene.state.players.size());
      const int row = seat / helmet_count;
      const Outfit outfit{std::uint8_t(helmet), std::uint8_t((seat + row) % visor_count),
                          std::uint8_t(seat % trinket_count)};
      Player& player =
          test::add_player(scene, {"", colours[seat % 5], colours[(seat + 1) % 5], false, outfit},
                           {4 + 3.6F * float(helmet), 9 + 6 * float(row)},
                           {team == Team::blue ? -1.0F : 1.0F, 0}, Weapon::blaster);
      player.team = team;
      if (team == Team::none) player.body.velocity.x = 12;
    }
  }
  return scene;
}

TEST(Picture, OutfitsShowOnPlayersAndRagdollsAndEmotesInBubbles) {
  Scene scene = outfits_scene();
  Screen screen(16);
  screen.draw(scene);
  for (int emote = 0; emote < emote_count; ++emote)
    scene.events.push_back({.kind = EventKind::emote, .actor = emote, .amount = emote});
  scene.events.push_back(
      {.kind = EventKind::died, .target = 26, .position = {11, 20}, .cause = Cause::fall});
  scene.state.players[26].alive = false;
  screen.draw(scene, 12);
  EXPECT_TRUE(test::matches_reference(screen.window, "outfits"));
}

TEST(Picture, AnEmotesBubbleGoesAway) {
  Scene scene = test::empty_scene(test::room(48, 27));
  test::add_player(scene, {"Ada"}, {24, 20}, {1, 0}, Weapon::blaster);
  Screen screen(4);
  const auto brightness_over_head = [&] {
    const Vec2 at = screen.camera().to_screen({23.8F, 16.4F});
    return to_colour(test::read_pixels(screen.window).at(int(at.x) + 1, int(at.y) - 2)).luma();
  };
  screen.draw(scene);
  const float background = brightness_over_head();
  scene.events = {{.kind = EventKind::emote, .actor = 0}};
  screen.draw(scene, 30);
  EXPECT_GT(std::abs(brightness_over_head() - background), 0.1F);
  scene.events.clear();
  screen.draw(scene, 40);
  EXPECT_NEAR(brightness_over_head(), background, 0.02F);
}

}  // namespace
}  // namespace rb::view
