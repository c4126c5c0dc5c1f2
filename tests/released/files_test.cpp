// Every other kind of file that release 0.1 stored still opens, with all its contents.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bots/brain/character.h"
#include "bots/nav/crawler.h"
#include "bots/nav/graph_codec.h"
#include "bots/nav/learn/learned_move.h"
#include "engine/core/compress.h"
#include "engine/core/hash.h"
#include "game/client/browser/bookmarks.h"
#include "game/client/map_cache.h"
#include "game/map/codec.h"
#include "game/movement/inputs_file.h"
#include "server/host/bans.h"
#include "tests/released/fixture.h"
#include "tests/released/sample_map.h"
#include "tests/server/host/test_server.h"
#include "tests/support/process.h"

namespace rb {
namespace {

using test::fixture;
using test::fixture_bytes;
using testing::ElementsAre;

/// It names the map's .nav and .moves files.
const std::string released_map_hash = "6a63b10da7c73252";

TEST(Released, ADownloadedMapIsFoundInTheCacheAndIsEncodedAndHashedAsBefore) {
  const test::ScratchFolder cache;
  const std::string bytes = fixture_bytes("download.map");
  cache.write("maps/0b62413c368b440971e112385dbd42fd.map", bytes);
  const Map map =
      decode_map(client::cached_map(cache.path(), net::digest(as_bytes(bytes))).value());
  EXPECT_EQ(map, test::released_map());
  EXPECT_EQ(hash_text(map_hash(map)), released_map_hash);
  EXPECT_EQ(protocol::needed_version(map, Mode::ctf), 1);
  // What the frame holds is compared, since Zstandard's own output varies between its versions.
  const auto opened = [](std::string_view file) {
    const std::size_t frame = file.find("\x28\xB5\x2F\xFD");
    return std::pair(std::string(file.substr(0, frame)),
                     decompress(as_bytes(file.substr(frame)), 1 << 20));
  };
  EXPECT_EQ(opened(as_text(encode_map(map))), opened(bytes));
}

TEST(Released, ACrawlIsEitherTodaysGraphOrRefused) {
  const Terrain terrain(test::released_map());
  const std::string bytes = fixture_bytes(released_map_hash + ".nav");
  try {
    const nav::Graph graph = nav::decode_graph(as_bytes(bytes), terrain);
    EXPECT_EQ(graph.nodes().size(), 17);
    EXPECT_EQ(graph.edges().size(), 80);
    EXPECT_EQ(graph.nodes().back().position, (Vec2{17.375F, 6.99609375F}));
    EXPECT_EQ(nav::graph_hash(graph), nav::graph_hash(*nav::crawl(terrain).graph));
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), testing::HasSubstr("another map or release"));
  }
}

TEST(Released, LearnedMovesKeepTheirStartsAndButtons) {
  const std::vector<nav::LearnedMove> wanted{
      {{12.5F, 11},
       1,
       77,
       {{button::right | button::jump, {}, 18}, {button::hook, {615}, 25}, {0, {}, 1}}},
      {{26.25F, 11}, -1, 0, {{button::left | button::jump, {}, 40}}}};
  EXPECT_EQ(nav::decode_learned_moves(as_bytes(fixture_bytes(released_map_hash + ".moves"))),
            wanted);
}

TEST(Released, AnInputsFileTakesTheBodyToTheSamePlaces) {
  const std::vector<Input> inputs = read_inputs(fixture("hook-pit.inputs"));
  ASSERT_EQ(inputs.size(), 89);
  EXPECT_EQ(inputs[9], (Input{button::right | button::hook, {260}}));
  const auto report = nlohmann::json::parse(
      test::run_program("ropeburn-tool",
                        {"simulate", "hook-pit", "--inputs", fixture("hook-pit.inputs"), "--json"})
          .output);
  EXPECT_EQ(report["trace"][60].dump(), "[31.3777,7.1155]");
  EXPECT_EQ(report["trace"][88].dump(), "[46.6541,10.9961]");
  EXPECT_EQ(report["state_hash"], "399221574c67de19");
}

TEST(Released, BookmarksKeepTheirOrder) {
  const client::Bookmarks got = client::read_bookmarks(fixture("servers.toml"));
  EXPECT_THAT(got.favourites, ElementsAre("192.0.2.7:27860", "rope.example.org"));
  EXPECT_THAT(got.recent, ElementsAre("192.0.2.9:27861", "192.0.2.7:27860"));
  EXPECT_THAT(got.masters, ElementsAre("master.example.org:27950"));
}

TEST(Released, BansHoldUntilTheirTime) {
  const server::Bans bans(fixture("bans.toml"), server::Log([](auto, auto&) {}));
  const server::Ban* for_ever = bans.find(0xC0000207, 5'000'000'000);
  ASSERT_NE(for_ever, nullptr);
  EXPECT_EQ(for_ever->name, "Zoë \"Z\"");
  EXPECT_EQ(for_ever->reason, "Said \\ too often");
  EXPECT_NE(bans.find(0xC6336401, 3'999'999'999), nullptr);
  EXPECT_EQ(bans.find(0xC6336401, 4'000'000'000), nullptr);
}

TEST(Released, AServersConfigKeepsEveryKey) {
  const server::Config got = server::read_config(fixture("server.toml"));
  EXPECT_THAT((std::array{got.name, got.message, got.bind, got.password, got.admin_password,
                          got.map, got.http_bind}),
              ElementsAre("Rope café", "Be kind.\nHave fun.", "127.0.0.1", "open sesame",
                          "open barley", "tower", "127.0.0.2"));
  EXPECT_THAT((std::array{got.port, got.idle_limit, got.max_players, got.fill, got.skill,
                          got.replay_megabytes, got.http_port}),
              ElementsAre(27861, 90, 24, 10, 4, 100, 9861));
  EXPECT_EQ(got.rules(got.mode),
            (Rules{Mode::tdm, true, true, 25, 28'800, 600, 300, 7200, 480, 15, {}, true, true}));
  EXPECT_THAT(got.masters, ElementsAre("127.0.0.1:27951"));
  EXPECT_THAT(got.characters, ElementsAre("chaser", "sniper"));
  ASSERT_EQ(got.rotation.size(), 2);
  EXPECT_TRUE(got.rotation[0].map == "foundry" && !got.rotation[0].mode);
  EXPECT_TRUE(got.rotation[1].map == "skyway" && got.rotation[1].mode == Mode::ctf);
  EXPECT_TRUE(got.record && !got.learn && !got.votes);
  EXPECT_EQ(got.results_file, fixture("results.jsonl"));
  EXPECT_EQ(got.data(), fixture("data"));
}

TEST(Released, ACharacterKeepsItsTraitsAndLines) {
  const brain::Character got = brain::read_character(fixture("character.toml"));
  EXPECT_THAT(got.names, ElementsAre("Jitters", "Custard", "Flinch", "Wobble"));
  EXPECT_EQ(std::pair(got.colour, got.accent), std::pair(0xF2CF3DU, 0xFFFBE0U));
  EXPECT_EQ(got.approach, brain::Approach::skirmish);
  EXPECT_THAT((std::array{got.hunt, got.laziness, got.wary_health, got.panic_range, got.grudge,
                          got.chattiness, got.weapons[Weapon::grenade]}),
              ElementsAre(0.5F, 0.1F, 55, 9, 0.2F, 0.25F, 1.15F));
  EXPECT_THAT(got.lines[int(brain::Occasion::revenge)],
              ElementsAre("Please don't be cross, {name}."));
}

TEST(Released, CurvesKeepTheirWeightsAndPoints) {
  const brain::Curves got = brain::read_curves(fixture("curves.toml"));
  EXPECT_EQ(got.commitment, 0.2F);
  const brain::ActionCurves& reload = got.actions[int(brain::Action::reload)];
  EXPECT_EQ(reload.weight, 1.1F);
  EXPECT_EQ(reload.vetoes.size(), 3);
  ASSERT_EQ(reload.urges.size(), 1);
  EXPECT_EQ(reload.urges[0].consideration, brain::Consideration::magazine);
  EXPECT_THAT(reload.urges[0].points,
              ElementsAre(Vec2{0, 1}, Vec2{0.3F, 0.55F}, Vec2{0.7F, 0.3F}, Vec2{1, 0.2F}));
}

TEST(Released, AResultsFileKeepsItsLinesAndGetsOneWithTheSameKeys) {
  const test::ScratchFolder folder;
  const std::string before = fixture_bytes("results.jsonl");
  server::Config config = test::TestServer::quiet(test::source_folder() / "maps/kit/starter.tmx");
  config.mode = Mode::tdm;
  config.score_limit = 1;
  config.results_file = folder.write("results.jsonl", before);
  config.fill = 5;
  config.skill = 5;
  test::TestServer test(config);
  test.join("a");
  for (int i = 0; i < 120 && test.state().phase != Phase::results; ++i) test.run(1);
  const std::string after = read_file(config.results_file, 1 << 20);
  ASSERT_TRUE(after.starts_with(before));
  const auto released = nlohmann::json::parse(before).flatten();
  const auto today = nlohmann::json::parse(after.substr(before.size())).flatten();
  EXPECT_EQ(today["/format"], released["/format"]);
  EXPECT_EQ(today["/mode"], released["/mode"]);
  for (const auto& item : released.items()) {
    // The match may be won before every bot has joined.
    if (item.key().starts_with("/players/") && !item.key().starts_with("/players/0")) continue;
    EXPECT_STREQ(today.at(item.key()).type_name(), item.value().type_name()) << item.key();
  }
}

}  // namespace
}  // namespace rb
