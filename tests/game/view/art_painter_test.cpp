// A mapper's own art, against what Tiled itself draws.
#include "game/view/art_painter.h"

#include "game/view/sound_player.h"
#include "game/view/view.h"
#include "tests/game/art/art_folder.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/reference_picture.h"

namespace rb::view {
namespace {

using platform::Image;
using platform::Pixel;
using test::ArtFolder;

constexpr int tiled_width = 48 * 16;
constexpr int tiled_height = 27 * 16;

/// SDL's software renderer samples a mirrored picture up to a pixel off. So neighbours differ by
/// less than the tolerance here, and pixels four apart by more.
art::Rgba gradient(int x, int y) { return {std::uint8_t(x * 4), std::uint8_t(y * 6), 200, 255}; }

Image drawn_art(const std::shared_ptr<const art::MapArt>& art, Vec2 size, Vec2 corner = {}) {
  const platform::Window window = test::offscreen_window(int(size.x), int(size.y));
  SDL_SetRenderDrawColor(window.renderer(), 0, 0, 0, 255);
  SDL_RenderClear(window.renderer());
  platform::SpriteBatch batch(window.renderer());
  const ArtPainter painter(window.renderer(), art, size, size.x / view_size.x);
  for (const auto depth : {art::Depth::behind_ground, art::Depth::in_front})
    painter.draw(depth, corner, 0, batch);
  batch.flush();
  return test::read_pixels(window);
}

/// The number of pixels in which our picture of those layers differs plainly from Tiled's.
int pixels_unlike_tiled(const ArtFolder& folder, const std::string& content,
                        std::string_view attributes = "") {
  const Path map =
      folder.write_map(content + ArtFolder::ground(R"(visible="0")") + R"(<objectgroup visible="0">
<object id="900" type="spawn" x="24" y="32"/></objectgroup>)",
                       false, attributes);
  const Path png = folder.path() / "tiled.png";
  EXPECT_EQ(folder.run_tiled("tmxrasterizer", {"--no-smoothing", map, png}), 0);
  Image tiled(tiled_width, tiled_height, {0, 0, 0, 255});
  tiled.paste(test::load_png(png), 0, 0);
  const art::LoadedArt loaded = test::art_of(map);
  if (!loaded.art) throw std::runtime_error(loaded.warnings.at(0).message);
  const Image ours = drawn_art(loaded.art, {tiled_width, tiled_height});
  int unlike = 0;
  for (std::size_t i = 0; i < ours.pixels().size(); ++i) {
    const Pixel p = ours.pixels()[i];
    const Pixel q = tiled.pixels()[i];
    unlike += int(std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)}) > 12);
  }
  return unlike;
}

/// The tile with each of the eight flips, in a row.
std::string all_flips(std::string_view attributes, std::uint32_t id, int row, int step) {
  std::map<std::pair<int, int>, std::uint32_t> ids;
  for (int flips = 0; flips < 8; ++flips) ids[{2 + flips * step, row}] = id | unsigned(flips) << 29;
  return ArtFolder::layer(attributes, ids);
}

TEST(ArtPainter, DrawsTileAndImageLayersAsTiledDoes) {
  const ArtFolder folder;
  folder.write_png("sets/sheet.png", 60, 42, gradient);
  folder.write_png("sets/tall.png", 24, 40, gradient);
  folder.write_png("wide.png", 600, 50, [](int x, int y) {
    return x % 50 < 9 ? art::Rgba{255, 0, 255, 255} : test::patterned(x, y);
  });
  folder.write("sets/sheet.tsx", R"(<tileset name="sheet" tilewidth="16" tileheight="16" margin="2"
spacing="3"><image source="sheet.png" width="60" height="42"/></tileset>)");
  const std::string content =
      R"(<tileset firstgid="10" source="sets/sheet.tsx"/><tileset firstgid="30" name="loose"
tilewidth="24" tileheight="40" columns="0"><tileoffset x="3" y="-5"/>
<tile id="7"><image source="sets/tall.png" width="24" height="40"/></tile></tileset>
<imagelayer offsetx="30" offsety="200"><image source="wide.png" trans="ff00ff"/></imagelayer>)" +
      all_flips("", 14, 1, 1) + all_flips("", 37, 6, 3) + all_flips("", 37, 10, 1) +
      R"(<group opacity="0.8" tintcolor="#ffc080" offsetx="5">)" +
      all_flips(R"(opacity="0.7" tintcolor="#80ffff" offsety="9")", 12, 13, 2) + "</group>";
  EXPECT_EQ(pixels_unlike_tiled(folder, content), 0);
  EXPECT_EQ(pixels_unlike_tiled(folder, content, R"(renderorder="left-up")"), 0);
}

TEST(ArtPainter, DrawsTileObjectsAsTiledDoes) {
  const ArtFolder folder;
  folder.write_png("sets/crate.png", 32, 16, gradient);
  folder.write("sets/crates.tsx", R"(<tileset name="crates" tilewidth="32" tileheight="16"
objectalignment="center"><tileoffset x="4" y="2"/><image source="crate.png"/></tileset>)");
  const std::string objects = R"(<tileset firstgid="10" source="sets/crates.tsx"/>
<objectgroup><object id="1" gid="10" x="60" y="60" width="64" height="48"/>
<object id="2" gid="2147483658" x="80" y="50" width="64" height="32"/>
<object id="3" gid="1073741834" x="200" y="60" width="32" height="16" rotation="90"/></objectgroup>
<objectgroup draworder="index"><object id="5" gid="10" x="60" y="160" width="64" height="32"/>
<object id="6" gid="10" x="80" y="150" width="64" height="32"/>)";
  EXPECT_EQ(pixels_unlike_tiled(folder, objects + "</objectgroup>"), 0);
  // Renderers round a slanted edge differently. This object has 2048 pixels, and 290 at edges.
  EXPECT_LT(pixels_unlike_tiled(folder, objects + R"(<object id="7" gid="10" x="300" y="200"
width="64" height="32" rotation="30"/></objectgroup>)"),
            290);
}

std::shared_ptr<art::MapArt> red_tiles(art::Layer layer) {
  art::Picture red{16, 16, {}};
  for (int pixel = 0; pixel < 16 * 16; ++pixel) red.rgba.insert(red.rgba.end(), {255, 0, 0, 255});
  return std::make_shared<art::MapArt>(art::MapArt{.pictures = {red},
                                                   .animations = {{{0, 0}}},
                                                   .sprites = {{0, {{{0, 0}, {1, 0}, {0, 1}}}}},
                                                   .layers = {std::move(layer)}});
}

TEST(ArtPainter, ARepeatingLayerFillsTheViewWithNoSeamAtAnyScale) {
  const auto art = red_tiles({.parallax = {0.3F, 0.7F}, .repeat = {1, 1}, .placements = {{}}});
  const Image image = drawn_art(art, {800, 450}, {1237, 411});
  EXPECT_EQ(std::ranges::count_if(image.pixels(), [](Pixel pixel) { return pixel.r < 250; }), 0);
}

TEST(ArtPainter, StopsWhenArtIsPiledTooDeep) {
  const auto art = red_tiles({.tint = {0, 0, 0, 255}});
  art->sprites[0].corners = {{{0, 0}, {48, 0}, {0, 27}}};
  art->layers[0].placements.resize(std::size_t(max_art_screens));
  art->layers.push_back({.placements = {{}}});
  EXPECT_EQ(drawn_art(art, {48, 27}).at(9, 9).r, 0);
  art->layers[0].placements.pop_back();
  EXPECT_GT(drawn_art(art, {48, 27}).at(9, 9).r, 250);
}

TEST(ArtPainter, EachDepthHidesWhatIsBehindItAndNoMore) {
  const Path assets = test::source_folder() / "assets";
  platform::Window window = test::offscreen_window(480, 270);
  const Artwork artwork(assets);
  const Themes themes(assets);
  SoundPlayer sound_player(assets);
  View view(window.renderer(), sound_player, artwork, themes);
  Scene scene = test::empty_scene(test::sampler_map("jungle"));
  test::add_player(scene, {"Ada", 0x0000FF}, {20, 8}, {1, 0}, Weapon::blaster);
  /// Whether the art shows in the air, over the ground, and over the player.
  const auto shows = [&](art::Depth depth, bool skin) {
    const auto art = red_tiles({.depth = depth, .repeat = {1, 1}, .placements = {{}}});
    art->skin = skin;
    window.clear();
    view.draw(scene, 0, {.effects = EffectLevel::low, .silent = true, .art = art});
    const Image image = test::read_pixels(window);
    const auto is_red = [&](int x, int y) {
      return image.at(x, y).r > 250 && image.at(x, y).b < 5;
    };
    return std::array{is_red(280, 70), is_red(100, 250), is_red(200, 68)};
  };
  EXPECT_EQ(shows(art::Depth::behind_ground, true), (std::array{true, false, false}));
  EXPECT_EQ(shows(art::Depth::behind_ground, false), (std::array{true, true, false}));
  EXPECT_EQ(shows(art::Depth::behind_players, true), (std::array{true, true, false}));
  EXPECT_EQ(shows(art::Depth::in_front, true), (std::array{true, true, true}));
}

}  // namespace
}  // namespace rb::view
