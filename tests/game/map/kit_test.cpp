// The kit in maps/kit agrees with the reader.
#include "game/map/class_names.h"
#include "game/map/tiled/project.h"
#include "tests/game/map/tiled_fixture.h"

namespace rb {
namespace {

using namespace test;

struct Kit : Tiled {
  Kit() {
    std::filesystem::copy(source_folder() / "maps/kit", folder.path(),
                          std::filesystem::copy_options::recursive);
  }

  /// Every template, and an object of each class with no properties of its own.
  Map everything() const {
    std::string objects;
    for (const auto& file : std::filesystem::directory_iterator(folder.path() / "templates")) {
      objects += fmt::format(R"(<object template="templates/{}" x="20" y="40"/>)",
                             file.path().filename().string());
    }
    for (const std::string_view kind : object_classes)
      objects += fmt::format(R"(<object type="{}" x="20" y="10" width="9" height="9"/>)", kind);
    return load(floored_map_with(object_layer("objects", objects))).map;
  }
};

TEST_F(Kit, EveryTemplateIsPlayedWhereItIsDropped) {
  const Map map = everything();
  const auto dropped = [](const auto& object) { return object.position == Vec2{2, 4}; };
  const auto hung = [](const auto& object) { return object.box.min == Vec2{2, 4}; };
  EXPECT_EQ(std::ranges::count_if(map.spawns, dropped), 4);
  EXPECT_EQ(std::ranges::count_if(map.flags, dropped), 2);
  std::vector<int> kinds;
  for (const Pickup& pickup : map.pickups) {
    if (dropped(pickup)) kinds.push_back(int(pickup.kind));
  }
  EXPECT_THAT(kinds, testing::ElementsAre(0, 1, 2, 3, 4, 5, 6));
  EXPECT_EQ(std::ranges::count_if(map.jump_pads, hung), 1);
  EXPECT_EQ(std::ranges::count_if(map.movers, hung), 1);
  EXPECT_EQ(std::ranges::count_if(map.doors, hung), 2);
  EXPECT_EQ(std::ranges::count(map.doors, -1, &Door::switch_index), std::ssize(map.doors) - 1);
  EXPECT_EQ(std::ranges::count_if(map.hazards, hung), 2);
  EXPECT_EQ(std::ranges::count(map.checkpoints, Vec2{2, 4}, &Box::min), 1);
  EXPECT_EQ(std::ranges::count_if(map.hints, hung), 1);
  EXPECT_EQ(map.teleporters.at(0).exit, (Vec2{2, 4}));
}

TEST_F(Kit, AMapPlaysTheSameWhenItIsSentWithoutTheProject) {
  const Map with_project = everything();
  std::filesystem::remove(folder.path() / "ropeburn.tiled-project");
  EXPECT_EQ(everything(), with_project);
}

// Tiled 1.8 takes classes from objecttypes.xml, and later versions from the project itself.
TEST_F(Kit, BothListsOfClassesHaveEveryClassWithTheSameDefaultsAndColour) {
  tiled::Sources sources;
  const tiled::Element project = sources.read(folder.path() / "ropeburn.tiled-project", "project");
  const tiled::Element older = sources.read(folder.path() / "objecttypes.xml", "objecttypes");
  const auto summary = [](const tiled::Element& file, std::string_view kind,
                          std::string_view members) {
    for (const tiled::Element& type : file.children) {
      if (type.get("name") != kind) continue;
      std::string text(type.get("color").substr(type.get("color").size() - 6));
      for (const auto& [name, property] : type.properties(members))
        text += fmt::format(" {}={}:{}", name, property.value, property.custom_type);
      return text;
    }
    return std::string();
  };
  for (const std::string_view kind : object_classes) {
    EXPECT_NE(summary(project, kind, "members"), "") << kind;
    EXPECT_EQ(summary(project, kind, "members"), summary(older, kind, "property"));
  }
}

// Without a session that names it, Tiled 1.8 shows an empty window in place of the project.
TEST_F(Kit, ItsSessionOpensTheProjectAndTheStarterMap) {
  const tiled::Element session =
      tiled::Sources().read(folder.path() / "ropeburn.tiled-session", "project");
  for (const char* key : {"project", "activeFile"})
    EXPECT_TRUE(std::filesystem::is_regular_file(folder.path() / session.get(key))) << key;
}

TEST_F(Kit, EveryIconExists) {
  int icons = 0;
  for (const char* name : {"items.tsx", "machines.tsx"}) {
    for (const tiled::Element& tile :
         tiled::Sources().read(folder.path() / name, "tileset").children) {
      const tiled::Element* image = tile.child("image");
      icons +=
          int(image != nullptr && std::filesystem::exists(folder.path() / image->get("source")));
    }
  }
  EXPECT_EQ(icons, 23);
}

}  // namespace
}  // namespace rb
