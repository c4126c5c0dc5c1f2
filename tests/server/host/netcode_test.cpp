#include <gmock/gmock.h>

#include "game/map/load.h"
#include "game/protocol/replay_reader.h"
#include "tests/server/host/test_server.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/swarm/railgun_player.h"

namespace rb {
namespace {

using client::ConnectionState;
using protocol::Reason;
using test::Guest;
using test::TestServer;

constexpr net::Conditions bad_link{75, 20, 5};

TEST(Prediction, IsExactOnEveryStockMapAt150MsOfPing) {
  for (const std::string& map : stock_maps()) {
    TestServer test(TestServer::quiet(map));
    Guest& guest = test.join("a", {.conditions = {75}});
    guest.random_player.emplace(1);
    test.run(40);
    EXPECT_GT(guest.session->stats().predicted, 500) << map;
    EXPECT_EQ(guest.session->stats().mispredicted, 0) << map;
  }
}

TEST(Prediction, SurvivesJitterAndLossWithShortWaits) {
  TestServer test(TestServer::quiet("tower"));
  Guest& guest = test.join("a", {.conditions = bad_link});
  guest.random_player.emplace(2);
  test.run(90);
  const client::NetStats& stats = guest.session->stats();
  EXPECT_LT(100 * stats.mispredicted, stats.predicted);
  EXPECT_LE(stats.input_wait_ticks, 4 * stats.snapshots);
}

TEST(Inputs, NoTapIsLostAndEachEffectPlaysOnce) {
  TestServer test;
  Guest& guest = test.join("a", {.conditions = {75, 20, 20}});
  test.run(2);
  for (int tap = 0; tap < 10; ++tap) {
    guest.controls.pressed = button::fire;
    test.run(0.5);
  }
  test.run(1);
  EXPECT_EQ(test.player(guest).score.shots, 10);
  EXPECT_EQ(std::ranges::count(guest.events, EventKind::fired, &Event::kind), 10);
}

TEST(Inputs, FlowWheneverTheClientStalledOnItsWayIn) {
  TestServer test;
  for (int frames = 0; frames < 16; ++frames) {
    Guest& guest = test.dial({.identity = {"a"}});
    for (int i = 0; i < frames; ++i) test.run(0.001);
    guest.frozen = true;
    test.run(1);
    guest.frozen = false;
    guest.controls.held = button::fire;
    test.run(1);
    EXPECT_EQ(test.player(guest).input.buttons, button::fire) << frames;
  }
}

TEST(Inputs, OfASilentClientAreReleased) {
  TestServer test;
  Guest& guest = test.join("a");
  guest.controls.held = button::fire;
  test.run(1);
  EXPECT_EQ(test.player(guest).input.buttons, button::fire);
  guest.frozen = true;
  test.run(0.6);
  EXPECT_EQ(test.player(guest).input.buttons, 0);
}

TEST(Inputs, AreTakenOneATickHoweverManyComeAndPastAnyCounter) {
  for (const Tick start : {Tick{0}, (Tick{1} << 31) - 4, (Tick{1} << 32) - 4}) {
    protocol::Inputs message{.last_tick = std::uint32_t(start + 9)};
    for (int i = 0; i < 10; ++i) message.inputs.push_back({0, {std::uint16_t(i)}});
    server::InputQueue queue;
    for (int copy = 0; copy < 3; ++copy) queue.add(message, start);
    for (int i = 0; i < 10; ++i) EXPECT_EQ(queue.take(start + i).aim.tenths, i);
  }
}

TEST(Snapshots, CarryTheOwnBodyWholeAndReliableEventsOnceThroughLossAndPastAnyCounter) {
  for (const Tick start : {(Tick{1} << 31) - 100, (Tick{1} << 32) - 100}) {
    World world(std::make_shared<const Terrain>(test::room(60, 20)), {}, 1, start);
    for (Seat seat = 0; seat < max_seats; ++seat)
      world.apply({Command::Kind::join, seat, {}, {std::string(24, 'n')}});
    const Map& map = world.terrain()->map();
    protocol::SnapshotSender sender(map, 0, protocol::newest_version);
    protocol::SnapshotReceiver receiver(map, {}, protocol::newest_version);
    Random random;
    std::vector<int> amounts;
    for (int i = 0; i < 300; ++i) {
      world.tick(std::vector<Input>(max_seats, {Buttons(random.below(64)), {450}}));
      const WorldState& state = world.state();
      if (i < 50)
        sender.add_event({.tick = state.tick(), .kind = EventKind::streak, .actor = 1, .amount = i},
                         true);
      protocol::SnapshotState packed = protocol::pack(state, map, protocol::newest_version);
      protocol::pack_receiver(state, {7, 7, 1}, packed);
      const Bytes bytes = sender.encode(packed, state.tick(), 7, {}, 0);
      ASSERT_LT(bytes.size(), 1200);
      if (random.chance(0.3F)) continue;
      BitReader in(bytes);
      protocol::read_message(in, protocol::oldest_version);
      const protocol::Snapshot snapshot = receiver.decode(in).value();
      ASSERT_EQ(snapshot.state.tick(), state.tick());
      ASSERT_EQ(snapshot.state.players.at(7).body, state.players[7].body);
      for (const Event& event : snapshot.events) amounts.push_back(event.amount);
      if (random.chance(0.7F)) sender.acknowledge(std::uint32_t(state.tick()));
    }
    ASSERT_EQ(amounts.size(), 50);
    for (int i = 0; i < 50; ++i) EXPECT_EQ(amounts[i], i);
  }
}

TEST(Snapshots, TellOfEveryScoreButNotWhereFarPlayersAre) {
  server::Config config = TestServer::quiet("canopy");
  config.fill = 16;
  TestServer test(config);
  const Guest& guest = test.join("a");
  test.run(20);
  int unknown = 0;
  for (Seat seat = 0; seat < 16; ++seat) {
    const Player& told = guest.session->scene()->state.players.at(seat);
    const Player& real = test.state().players[seat];
    EXPECT_EQ(told.identity, real.identity);
    EXPECT_NEAR(told.score.frags, real.score.frags, 1);
    const float range = distance(real.body.position, test.player(guest).body.position);
    EXPECT_FALSE(told.alive && told.known && range > 70);
    unknown += int(!told.known);
  }
  EXPECT_GT(unknown, 0);
}

TEST(LagCompensation, MakesTheRailgunHitWhatIsDrawn) {
  const auto share_hit = [](int rewind_ms) {
    server::Config config = TestServer::quiet(test::source_folder() / "maps/kit/starter.tmx");
    config.instagib = true;
    config.rewind_ms = rewind_ms;
    config.idle_limit = 0;
    TestServer test(config);
    Guest& shooter = test.join("shooter", {.conditions = bad_link});
    Guest& runner = test.join("runner", {.conditions = bad_link});
    tool::RandomPlayer random_player(1);
    while (test.player(shooter).score.shots < 40 && test.now < 600) {
      shooter.controls = tool::take_the_shot(shooter.session->scene());
      runner.controls = random_player.play(runner.session->scene(), test.now);
      runner.controls.held &= button::movement;
      test.run(0.001);
    }
    return double(test.player(shooter).score.hits) / test.player(shooter).score.shots;
  };
  EXPECT_GE(share_hit(400), 0.9);
  EXPECT_LT(share_hit(0), 0.7);
}

TEST(Connections, RefusalsSayWhy) {
  server::Config config = TestServer::quiet();
  config.password = "open sesame";
  config.max_players = 1;
  TestServer test(config);
  EXPECT_EQ(test.join("a", {.password = "open barley"}).session->status().reason, Reason::password);
  EXPECT_EQ(test.join("b", {.password = config.password}).connection(), ConnectionState::playing);
  EXPECT_EQ(test.join("c", {.password = config.password}).session->status().reason, Reason::full);
  EXPECT_EQ(test.join("d", {.conditions = {.loss_percent = 100}}).session->status().reason,
            Reason::unreachable);
  EXPECT_THAT(test.log(), testing::Not(testing::HasSubstr("open ")));
}

/// Why the server ends a connection that begins with these bytes.
Reason answer_to(TestServer& test, const Bytes& bytes) {
  const auto transport = test.network.dial();
  const net::Peer peer = transport->connect(TestServer::address);
  for (int i = 0; i < 20; ++i) {
    test.run(0.02);
    while (const auto arrival = transport->poll(test.now)) {
      if (arrival->kind == net::Arrival::Kind::connected)
        transport->send(peer, net::Delivery::reliable, bytes);
      if (arrival->kind != net::Arrival::Kind::message) continue;
      BitReader in(arrival->bytes);
      const protocol::Message message = protocol::read_message(in, protocol::oldest_version);
      if (const auto* goodbye = std::get_if<protocol::Disconnect>(&message)) return goodbye->reason;
    }
    transport->flush(test.now);
  }
  return Reason::none;
}

TEST(Connections, AnotherVersionNonsenseOrAFloodDropsOnlyItsSender) {
  TestServer test;
  const Guest& bystander = test.join("a");
  EXPECT_EQ(answer_to(test, protocol::encode(protocol::Hello{.version = 99}, 1)), Reason::version);
  EXPECT_EQ(answer_to(test, Bytes(40, 0xFF)), Reason::malformed);
  Guest& flooder = test.join("b");
  for (int i = 0; i < 200; ++i) flooder.session->tell(protocol::Say{.text = "x"});
  test.run(1);
  EXPECT_EQ(flooder.session->status().reason, Reason::flooding);
  EXPECT_EQ(bystander.connection(), ConnectionState::playing);
}

TEST(Connections, QuickMapChangesDuringDownloadsDropNobodyAndMapsAreCachedByHash) {
  TestServer test;
  const Guest& guest =
      test.join("a", {.conditions = {250, 20, 20}, .cache = test.home.path() / "client"});
  for (const char* map : {"canopy", "tower", "shrine", "canopy", "skyway", "glacier"}) {
    test.server->command(std::string("map ") + map);
    test.run(0.6);
  }
  test.run(10);
  ASSERT_EQ(guest.connection(), ConnectionState::playing);
  EXPECT_EQ(guest.session->scene()->terrain->map(), load_map("glacier").map);
  for (const auto& file : std::filesystem::directory_iterator(test.home.path() / "client/maps")) {
    EXPECT_EQ(file.path().stem(), net::token_text(net::digest(as_bytes(read_file(file, 1 << 20)))));
  }
}

TEST(Connections, OneWhoLostTheLinkGetsItsSeatBackAndANamesakeDoesNot) {
  TestServer test;
  Guest& guest = test.join("a");
  guest.controls.pressed = button::fire;
  test.run(1);
  test.network.set_conditions(guest.address, {.loss_percent = 100});
  const Guest& namesake = test.join("a", {}, guest.address.host);
  test.run(6);
  ASSERT_EQ(guest.connection(), ConnectionState::playing);
  EXPECT_EQ(guest.session->stats().rejoins, 1);
  EXPECT_EQ(test.player(guest).score.shots, 1);
  EXPECT_EQ(test.player(namesake).score.shots, 0);
  EXPECT_EQ(ranking(test.state()).size(), 2);
}

TEST(Recording, TheServersReplayVerifiesAndAClientsPlays) {
  server::Config config = TestServer::quiet();
  config.record = true;
  config.fill = 4;
  TestServer test(config);
  Guest& guest = test.join("a", {.conditions = bad_link});
  guest.random_player.emplace(1);
  guest.session->start_recording(test.home.path() / "own");
  test.run(5);
  test.tell(test.join("b"), protocol::ChangeSide{protocol::SideRequest::spectate});
  test.run(5);
  test.guests.clear();
  test.server.reset();
  protocol::ReplayReader recorded(
      *std::filesystem::directory_iterator(test.home.path() / "server-replays"));
  EXPECT_GT(recorded.ticks(), to_ticks(10));
  EXPECT_EQ(protocol::first_difference(recorded), std::nullopt);
  protocol::ReplayReader own(*std::filesystem::directory_iterator(test.home.path() / "own"));
  EXPECT_GT(own.ticks(), to_ticks(9));
  EXPECT_EQ(own.read_chunk(2).snapshots.back().state.players.at(own.header().viewer).identity.name,
            "a");
}

}  // namespace
}  // namespace rb
