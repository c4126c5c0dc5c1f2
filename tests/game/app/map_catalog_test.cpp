#include "game/app/maps/map_catalog.h"

#include <gmock/gmock.h>

#include <set>

#include "game/app/maps/map_summary.h"
#include "game/app/play/quick_play.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb::app {
namespace {

using testing::HasSubstr;

TEST(MapCatalog, OffersEachModeOnlyTheStockMapsThatSupportIt) {
  const MapCatalog catalog({});
  for (int mode = 0; mode < mode_count; ++mode) {
    const std::vector<const CatalogMap*> offered = catalog.offered_for(Mode(mode));
    EXPECT_FALSE(offered.empty()) << mode;
    for (const CatalogMap* entry : offered)
      EXPECT_EQ(why_unplayable(*entry->map, Mode(mode)), std::nullopt) << entry->source;
  }
  EXPECT_EQ(catalog.offered_for(Mode::race).size(), stock_races().size());
  EXPECT_EQ(catalog.offered_for(Mode::dm).size(), stock_maps().size());
}

TEST(MapCatalog, SaysWhyOneOfThePlayersMapsDoesNotPlay) {
  const test::ScratchFolder folder;
  const Path broken = folder.write("broken.TMX", "<map");
  folder.write("notes.txt", "");
  MapCatalog catalog(folder.path());
  const std::string course = (test::source_folder() / "maps/courses/platforms.tmx").string();
  catalog.include(course);
  while (!catalog.complete()) catalog.read_next();
  EXPECT_EQ(catalog.offered_for(Mode::race).size(), stock_races().size() + 2);
  EXPECT_THAT(catalog.find(broken.string())->obstacle(Mode::dm), HasSubstr("broken.TMX"));
  EXPECT_THAT(catalog.find(course)->obstacle(Mode::ctf), HasSubstr("flag"));
  EXPECT_EQ(catalog.find(course)->obstacle(Mode::race), "");
}

TEST(MapSummary, SaysWhatAnArenaIsLikeAndForHowMany) {
  EXPECT_EQ(describe_arena(test::room(60, 40)), "For 2 players. Small.");
  EXPECT_EQ(describe_arena(test::drawn_map({"ssssss  ", "###~I#. "})),
            "For 3 to 6 players. One screen, with lava, a fatal drop and ice.");
}

TEST(MapSummary, OpensACourseWithItsFirstHintUnlessThatNamesAButton) {
  Map map = test::drawn_map({"    ", "S  G", "####"});
  map.hints = {{{{0, 0}, {2, 2}}, "Flat out. Run with {right}."}};
  EXPECT_EQ(describe_course(map), "Flat out. No checkpoints.");
  map.hints[0].text = "Run with {right}.";
  EXPECT_EQ(describe_course(map), "No checkpoints.");
}

TEST(QuickPlay, StartsANewcomerOnASafeArenaAgainstAFewEasyBots) {
  const MapCatalog catalog({});
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const MatchSetup setup = quick_play_setup(catalog, {}, seed);
    EXPECT_EQ(count_dangers(*catalog.find(setup.rotation.at(0))->map), 0);
    EXPECT_LT(setup.bots, MatchSetup().bots);
  }
  EXPECT_EQ(starting_auto_level({}), 1);
  EXPECT_EQ(starting_auto_level({.auto_level = 4.2F}), 4.2F);
}

TEST(QuickPlay, VariesTheArenaAfterwards) {
  const MapCatalog catalog({});
  std::set<std::string> first_arenas;
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    first_arenas.insert(quick_play_setup(catalog, {.career = {.frags = 50}}, seed).rotation.at(0));
  EXPECT_GE(first_arenas.size(), 5U);
}

}  // namespace
}  // namespace rb::app
