#include "game/map/codec.h"

#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "game/map/load.h"
#include "tests/support/drawn_map.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using Change = std::function<void(Map&)>;

Map room_with(const Change& change) {
  Map map = test::room(30, 20);
  change(map);
  return map;
}

const Box machine_box{{4, 4}, {6, 5}};

const std::vector<Change> format_2_machines{
    [](Map& map) { map.teleporters.push_back({machine_box, {20, 19}}); },
    [](Map& map) { map.teleporters.push_back({machine_box, {21, 19}}); },
    [](Map& map) {
      map.movers.push_back({machine_box, {}, {600}, {{{0, 0}, {3, 0}, {3, 4}}, true}});
    },
    [](Map& map) {
      map.movers.push_back({machine_box, {}, {600}, {{{0, 0}, {3, 0}, {3, 4}}, false}});
    },
    [](Map& map) { map.hazards.push_back({machine_box, 1, {}, {{4, 4}, {6, 5}, {4, 5}}}); },
    [](Map& map) { map.hazards.push_back({machine_box, 1, {}, {{6, 4}, {6, 5}, {4, 5}}}); }};

TEST(MapCodec, GivesBackAnEqualMapAndRefusesACutOne) {
  for (const std::string& name : stock_maps()) {
    const Map map = load_map(name).map;
    Bytes bytes = encode_map(map);
    EXPECT_EQ(decode_map(bytes), map) << name;
    bytes.pop_back();
    EXPECT_THROW(decode_map(bytes), Error);
  }
}

TEST(MapCodec, TheArenasOfTheFirstReleaseKeepTheirFormatAndHash) {
  const std::vector<std::pair<const char*, std::uint64_t>> hashes{
      {"canopy", 0x1a954da41fe9fc1a},  {"foundry", 0xe4ed563a123d889b},
      {"glacier", 0x45be429cf54270a3}, {"shrine", 0x092d151ec483b513},
      {"skyway", 0x762e211b37b9c79a},  {"tower", 0x1ab7db9572c430de}};
  for (const auto& [name, hash] : hashes) {
    const Map map = load_map(name).map;
    EXPECT_EQ(map_hash(map), hash) << name;
    EXPECT_EQ(encode_map(map).front(), 1) << name;
  }
}

TEST(MapCodec, EachNewerMachineNeedsFormat2AndSurvivesItWithAHashOfItsOwn) {
  std::set<std::uint64_t> hashes;
  for (const Change& change : format_2_machines) {
    const Map map = room_with(change);
    EXPECT_EQ(map_format(map), 2);
    EXPECT_EQ(decode_map(encode_map(map)), map);
    EXPECT_TRUE(hashes.insert(map_hash(map)).second);
  }
}

TEST(MapCodec, TheOrderOfObjectsDoesNotChangeTheHash) {
  Map forward = test::room(30, 20);
  Map backward = forward;
  for (std::size_t i = 0; i < format_2_machines.size(); ++i) {
    format_2_machines[i](forward);
    format_2_machines[format_2_machines.size() - 1 - i](backward);
  }
  EXPECT_EQ(map_hash(forward), map_hash(backward));
}

TEST(MapCodec, RefusesAMapThatIsNotSafeToPlayAndSaysWhy) {
  const auto mover_on = [](const std::vector<Vec2>& corners, int period = 6000) -> Change {
    return [=](Map& map) { map.movers.push_back({machine_box, {}, {period}, {corners, false}}); };
  };
  const std::vector<std::pair<Change, std::string>> cases{
      {[](Map& map) { map.teleporters.push_back({machine_box, {NAN, 1}}); }, "exit lies outside"},
      {mover_on({{0, 0}}), "1 corners"},
      {mover_on(std::vector<Vec2>(max_corners + 1)), "257 corners"},
      {mover_on({{1, 0}, {2, 0}}), "does not start where it stands"},
      {mover_on({{0, 0}, {NAN, 0}, {1, 1}}), "outside the map"},
      {mover_on({{0, 0}, {9, 0}, {9, 9}}, 30), "72.0 tiles a second"},
      {[](Map& map) { map.hazards.push_back({machine_box, 1, {}, {{4, 4}, {6, 5}}}); },
       "2 corners"},
      {[](Map& map) { map.hazards.push_back({machine_box, 1, {}, {{4, 4}, {6, 5}, {0, 1e30F}}}); },
       "too far"},
      {[](Map& map) { map.doors.push_back({machine_box, 1, {}, 3}); }, "switch does not exist"},
      {[](Map& map) { map.switches.emplace_back(); }, "no rectangle"},
      {[](Map& map) { map.tiles[0] = Tile(99); }, "no known kind"},
      {[](Map& map) { map.title = "a\x1b[2J"; }, "not plain text"}};
  for (const auto& [change, cause] : cases) {
    const Bytes bytes = encode_map(room_with(change));
    EXPECT_THAT(test::refusal([&] { decode_map(bytes); }), testing::HasSubstr(cause));
  }
  EXPECT_THAT(test::refusal([] { decode_map(Bytes{4, 0}); }), testing::HasSubstr("format 4"));
}

}  // namespace
}  // namespace rb
