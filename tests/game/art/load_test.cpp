#include <gmock/gmock.h>

#include "game/art/bundle.h"
#include "game/art/picture_files.h"
#include "game/map/codec.h"
#include "tests/game/art/art_folder.h"

namespace rb::art {
namespace {

using test::art_of;
using test::ArtFolder;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view sheet = R"(<tileset firstgid="10" name="sheet" tilewidth="16"
tileheight="16"><image source="sheet.png"/><tile id="2"><animation>
<frame tileid="3" duration="100"/><frame tileid="2" duration="300"/></animation></tile></tileset>)";

class Art : public testing::Test {
 protected:
  Art() { folder.write_png("sheet.png", 64, 16); }

  template <class... Parts>
  Path map_of(const Parts&... parts) const {
    return folder.write_map((std::string(sheet) + ... + std::string(parts)));
  }
  static std::string decor(std::string_view attributes = "", std::uint32_t id = 10,
                           std::string_view children = "") {
    return ArtFolder::layer(attributes, {{{5, 5}, id}}, children);
  }
  static std::string image(std::string_view file) {
    return fmt::format(R"(<imagelayer name="image"><image source="{}"/></imagelayer>)", file);
  }
  static std::vector<Depth> depths(const Path& map) {
    std::vector<Depth> found;
    const LoadedArt loaded = art_of(map);
    for (const Layer& layer : loaded.art->layers) found.push_back(layer.depth);
    return found;
  }
  /// Of a map with good art and also these layers.
  std::string refusal(const std::string& layers) const {
    const LoadedArt loaded = art_of(map_of(ground, decor(), layers, spawns));
    EXPECT_EQ(loaded.art, nullptr);
    EXPECT_TRUE(loaded.bundle.empty());
    std::string all;
    for (const MapWarning& warning : loaded.warnings) all += warning.message + "\n";
    return all;
  }

  ArtFolder folder;
  std::string ground = ArtFolder::ground();
  std::string_view spawns = ArtFolder::spawns;
};

TEST_F(Art, OnlyWreckAmongTheShippedMapsHasAnyAndNoneIsWarnedOf) {
  std::vector<std::string> names = stock_maps();
  for (const std::string& course : stock_courses()) names.push_back(course);
  names.push_back(test::source_folder() / "maps/kit/starter.tmx");
  for (const std::string& name : names) {
    const LoadedArt loaded = art_of(name);
    EXPECT_EQ(loaded.art != nullptr, name == "wreck") << name;
    EXPECT_TRUE(loaded.warnings.empty()) << name;
  }
}

TEST_F(Art, PlaceholdersAndHiddenLayersAreNotArtAndTheirPicturesNeedNotExist) {
  std::filesystem::remove(folder.path() / "sheet.png");
  const LoadedArt loaded = art_of(
      map_of(ground, decor(R"(name="solid")"), decor(R"(visible="0")"), decor(R"(opacity="0")"),
             R"(<objectgroup><object gid="10" type="spawn" x="16" y="32" width="16" height="16"/>
<object gid="11" x="16" y="32" visible="0"/></objectgroup><imagelayer name="empty"/>)"));
  EXPECT_EQ(loaded.art, nullptr);
  EXPECT_TRUE(loaded.warnings.empty());
}

TEST_F(Art, NeverChangesTheMapAndIsTheSameInJson) {
  const Map bare = load_map(map_of(ground, spawns).string()).map;
  const Path map = map_of(image("sheet.png"), ground, decor(R"(tintcolor="#80ff4000")", 12), spawns,
                          R"(<objectgroup><object gid="11" x="70" y="90" width="20" height="30"
rotation="90"/></objectgroup>)");
  EXPECT_EQ(encode_map(load_map(map.string()).map), encode_map(bare));
  const Path json = folder.path() / "map.json";
  ASSERT_EQ(folder.run_tiled("tiled", {"--export-map", map, json}), 0);
  EXPECT_FALSE(art_of(map).bundle.empty());
  EXPECT_EQ(art_of(json).bundle, art_of(map).bundle);
}

TEST_F(Art, ATemplateNumbersItsTileThroughItsOwnTileset) {
  folder.write("kit/crates.tsx", R"(<tileset tilewidth="16" tileheight="16">
<image source="../sheet.png"/></tileset>)");
  folder.write("kit/crate.tx", R"(<template><tileset firstgid="9" source="crates.tsx"/>
<object gid="10" width="64" height="32"/></template>)");
  const auto bundle_with = [&](std::string_view attributes) {
    return art_of(map_of(ground, spawns, R"(<objectgroup><object x="90" y="60" )", attributes,
                         "/></objectgroup>"))
        .bundle;
  };
  const Bytes expected = bundle_with(R"(gid="11" width="64" height="32")");
  EXPECT_FALSE(expected.empty());
  EXPECT_EQ(bundle_with(R"(template="kit/crate.tx")"), expected);
}

TEST_F(Art, HoldsOnlyTheVisiblePixelsOfTheTilesInUse) {
  const Path map = map_of(ground, decor("", 11), spawns);
  const auto bundle_with = [&](std::uint8_t secret) {
    const Path file = folder.write_png("sheet.png", 64, 16, [&](int x, int y) {
      if (x / 16 != 1) return Rgba{secret, 0, 0, 255};
      return y < 8 ? Rgba{secret, 0, 0, 0} : test::patterned(x, y);
    });
    folder.write("sheet.png", read_file(file, 1 << 20) + std::string(100, char(secret)));
    return art_of(map).bundle;
  };
  EXPECT_EQ(bundle_with(1), bundle_with(2));
  EXPECT_EQ(decode_bundle(bundle_with(1)).pictures.size(), 1);
}

TEST_F(Art, LayersAreBehindTheGroundThenBehindThePlayersThenInFrontOfThem) {
  using enum Depth;
  EXPECT_THAT(depths(map_of(decor(), ground, decor(), spawns, decor())),
              ElementsAre(behind_ground, behind_players, in_front));
  EXPECT_THAT(depths(map_of(decor(), spawns, decor(), ArtFolder::ground(R"(visible="0")"))),
              ElementsAre(behind_ground, in_front));
  EXPECT_THAT(depths(map_of(spawns, decor(), ground, decor())),
              ElementsAre(behind_ground, behind_players));
}

TEST_F(Art, ALayersNameOrItsFrontPropertyOverridesItsPlace) {
  using enum Depth;
  const std::string behind = R"(<properties><property name="Front" value="false"/></properties>)";
  EXPECT_THAT(depths(map_of(ground, R"(<group name=" Foreground">)", decor(), "</group>", spawns,
                            decor("", 10, behind))),
              ElementsAre(in_front, behind_players));
}

TEST_F(Art, ParallaxMultipliesThroughGroupsAndShiftsNothingAtItsOrigin) {
  const auto art = art_of(folder.write_map(std::string(sheet) + ground + std::string(spawns) +
                                               R"(<group parallaxx="0.5" offsetx="32">)" +
                                               decor(R"(parallaxx="0.5")") + "</group>",
                                           true, R"(parallaxoriginx="160")"))
                       .art;
  EXPECT_EQ(layer_position(*art, art->layers.at(0), {10, 50}), Vec2(2, 0));
  EXPECT_EQ(layer_position(*art, art->layers.at(0), {18, 50}), Vec2(8, 0));
}

TEST_F(Art, AnAnimationLoopsThroughItsFramesAndStopsAtOneWithNoDuration) {
  const auto art = art_of(map_of(ground, decor("", 12), spawns)).art;
  const Animation& animation = art->animations.at(0);
  const auto red_at = [&](double time) {
    return art->pictures[picture_at(animation, time)].rgba[0];
  };
  EXPECT_EQ(red_at(0.05), test::patterned(48, 0)[0]);
  EXPECT_EQ(red_at(0.35), test::patterned(32, 0)[0]);
  EXPECT_EQ(red_at(400.05), red_at(0.05));
  EXPECT_EQ(picture_at({{1, 100}, {2, 0}, {3, 100}}, 7.05), 2);
}

TEST_F(Art, OnAnInfiniteMapLiesOverTheSameGroundAsInTiled) {
  const auto chunk = [](int id) {
    return fmt::format(R"(<layer><data encoding="csv"><chunk x="-32" y="-16" width="1"
height="1">{}</chunk></data></layer>)",
                       id);
  };
  const LoadedMap loaded = load_map(
      folder
          .write_map(std::string(sheet) + chunk(1) + chunk(10) +
                         R"(<objectgroup><object type="spawn" x="-504" y="-256"/></objectgroup>)",
                     true, R"(infinite="1")")
          .string());
  const Placement placement = load_art(loaded).art->layers.at(0).placements.at(0);
  EXPECT_EQ(loaded.map.tile(placement.x, placement.y), Tile::solid);
}

TEST_F(Art, EveryUnusablePictureIsNamedWithItsCauseAndTheMapKeepsItsTheme) {
  const std::string png = read_file(folder.path() / "sheet.png", 1 << 20);
  folder.write("cut.png", png.substr(0, png.size() / 2));
  folder.write("notes.png", "no picture");
  // Only the header says that it is large, so decoding it would give another cause.
  folder.write("wide.png", std::string(png).replace(16, 4, std::string("\0\0\x20\x01", 4)));
  std::filesystem::resize_file(folder.write("long.png", png), max_picture_file_bytes + 1);
  const std::string warnings = refusal(image("gone.png") + image("cut.png") + image("notes.png") +
                                       image("wide.png") + image("long.png") + image("."));
  for (const char* expected :
       {"gone.png is missing, so the map is drawn with its theme", "cut.png is damaged",
        "notes.png is not a PNG", "wide.png is 8193 x 16 pixels, past the limit of 8192",
        "long.png is past the limit of 16 MiB"}) {
    EXPECT_THAT(warnings, HasSubstr(expected));
  }
}

TEST_F(Art, APngThatUnpacksPastItsStatedSizeIsRefused) {
  const std::string png = read_file(folder.write_png("big.png", 64, 64), 1 << 20);
  folder.write("big.png", std::string(png).replace(20, 4, std::string("\0\0\0\x01", 4)));
  EXPECT_THAT(refusal(image("big.png")), HasSubstr("big.png is damaged"));
}

TEST_F(Art, ATileOutsideItsPictureABadColourAndTooManyLayersAreNamed) {
  EXPECT_THAT(refusal(decor("", 14)), HasSubstr("sheet.png is 64 x 16 pixels, too small"));
  EXPECT_THAT(refusal(decor(R"(tintcolor="red")")), HasSubstr("\"red\" is not a colour"));
  std::string layers;
  for (std::size_t i = 0; i < max_layers; ++i) layers += image("sheet.png");
  EXPECT_THAT(refusal(layers), HasSubstr("limit of 256 layers"));
}

TEST_F(Art, AMapWithNoSkinAndNoArtKeepsItsSkinWithAWarning) {
  const LoadedArt loaded =
      art_of(folder.write_map(ArtFolder::ground(R"(visible="0")") + std::string(spawns), false));
  EXPECT_EQ(loaded.art, nullptr);
  EXPECT_THAT(loaded.warnings.at(0).message, HasSubstr("no visible layer has art"));
}

}  // namespace
}  // namespace rb::art
