#include <gmock/gmock.h>

#include "game/map/load.h"
#include "game/protocol/replay_reader.h"
#include "tests/server/host/rig.h"
#include "tests/support/drawn_map.h"
#include "tools/swarm/marksman.h"

namespace rb {
namespace {

using client::Stage;
using protocol::Reason;
using test::Guest;
using test::Rig;

constexpr net::Conditions bad_link{75, 20, 5};

TEST(Prediction, IsExactOnEveryArenaAt150MsOfPing) {
  for (const std::string& map : stock_maps()) {
    Rig rig(Rig::quiet(map));
    Guest& guest = rig.join("a", {.conditions = {75}});
    guest.monkey.emplace(1);
    rig.run(40);
    EXPECT_GT(guest.session->stats().predicted, 500) << map;
    EXPECT_EQ(guest.session->stats().mispredicted, 0) << map;
  }
}

TEST(Prediction, SurvivesJitterAndLossWithShortWaits) {
  Rig rig(Rig::quiet("tower"));
  Guest& guest = rig.join("a", {.conditions = bad_link});
  guest.monkey.emplace(2);
  rig.run(90);
  const client::NetStats& stats = guest.session->stats();
  EXPECT_LT(100 * stats.mispredicted, stats.predicted);
  EXPECT_LE(stats.input_wait_ticks, 4 * stats.snapshots);
}

TEST(Inputs, NoTapIsLostAndEachEffectPlaysOnce) {
  Rig rig;
  Guest& guest = rig.join("a", {.conditions = {75, 20, 20}});
  rig.run(2);
  for (int tap = 0; tap < 10; ++tap) {
    guest.controls.pressed = button::fire;
    rig.run(0.5);
  }
  rig.run(1);
  EXPECT_EQ(rig.player(guest).score.shots, 10);
  EXPECT_EQ(std::ranges::count(guest.events, EventKind::fired, &Event::kind), 10);
}

TEST(Inputs, FlowWheneverTheClientStalledOnItsWayIn) {
  Rig rig;
  for (int frames = 0; frames < 16; ++frames) {
    Guest& guest = rig.dial({.identity = {"a"}});
    for (int i = 0; i < frames; ++i) rig.run(0.001);
    guest.frozen = true;
    rig.run(1);
    guest.frozen = false;
    guest.controls.held = button::fire;
    rig.run(1);
    EXPECT_EQ(rig.player(guest).input.buttons, button::fire) << frames;
  }
}

TEST(Inputs, OfASilentClientAreReleased) {
  Rig rig;
  Guest& guest = rig.join("a");
  guest.controls.held = button::fire;
  rig.run(1);
  EXPECT_EQ(rig.player(guest).input.buttons, button::fire);
  guest.frozen = true;
  rig.run(0.6);
  EXPECT_EQ(rig.player(guest).input.buttons, 0);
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

TEST(Snapshots, CarryTheOwnBodyWholeAndSureEventsOnceThroughLossAndPastAnyCounter) {
  for (const Tick start : {(Tick{1} << 31) - 100, (Tick{1} << 32) - 100}) {
    World world(std::make_shared<const Terrain>(test::room(60, 20)), {}, 1, start);
    for (Seat seat = 0; seat < max_seats; ++seat)
      world.apply({Command::Kind::join, seat, {}, {std::string(24, 'n')}});
    const Map& map = world.terrain()->map();
    protocol::SnapshotSender sender(map, 0);
    protocol::SnapshotReceiver receiver(map, {});
    Random random;
    std::vector<int> amounts;
    for (int i = 0; i < 300; ++i) {
      world.tick(std::vector<Input>(max_seats, {Buttons(random.below(64)), {450}}));
      const WorldState& state = world.state();
      if (i < 50)
        sender.add_event({.tick = state.tick(), .kind = EventKind::streak, .actor = 1, .amount = i},
                         true);
      protocol::Sheet sheet = protocol::pack(state, map);
      protocol::pack_receiver(state, 7, 7, 1, sheet);
      const Bytes bytes = sender.encode(sheet, state.tick(), 7, {}, 0);
      ASSERT_LT(bytes.size(), 1200);
      if (random.chance(0.3F)) continue;
      BitReader in(bytes);
      protocol::read_message(in);
      const protocol::Snapshot snapshot = receiver.decode(in).value();
      ASSERT_EQ(snapshot.frame.state.tick(), state.tick());
      ASSERT_EQ(snapshot.frame.state.players.at(7).body, state.players[7].body);
      for (const Event& event : snapshot.events) amounts.push_back(event.amount);
      if (random.chance(0.7F)) sender.acknowledge(std::uint32_t(state.tick()));
    }
    ASSERT_EQ(amounts.size(), 50);
    for (int i = 0; i < 50; ++i) EXPECT_EQ(amounts[i], i);
  }
}

TEST(Snapshots, TellOfEveryScoreButNotWhereFarPlayersAre) {
  server::Config config = Rig::quiet("canopy");
  config.fill = 16;
  Rig rig(config);
  const Guest& guest = rig.join("a");
  rig.run(20);
  int unknown = 0;
  for (Seat seat = 0; seat < 16; ++seat) {
    const Player& told = guest.session->scene()->state.players.at(seat);
    const Player& real = rig.state().players[seat];
    EXPECT_EQ(told.identity, real.identity);
    EXPECT_NEAR(told.score.frags, real.score.frags, 1);
    const float range = distance(real.body.position, rig.player(guest).body.position);
    EXPECT_FALSE(told.alive && told.known && range > 70);
    unknown += int(!told.known);
  }
  EXPECT_GT(unknown, 0);
}

TEST(Rewinding, MakesTheRailgunHitWhatIsDrawn) {
  const auto share_hit = [](int rewind_ms) {
    server::Config config = Rig::quiet(test::source_folder() / "maps/kit/starter.tmx");
    config.instagib = true;
    config.rewind_ms = rewind_ms;
    config.idle_limit = 0;
    Rig rig(config);
    Guest& shooter = rig.join("shooter", {.conditions = bad_link});
    Guest& runner = rig.join("runner", {.conditions = bad_link});
    tool::Monkey monkey(1);
    while (rig.player(shooter).score.shots < 40 && rig.now < 600) {
      shooter.controls = tool::take_the_shot(shooter.session->scene());
      runner.controls = monkey.play(runner.session->scene(), rig.now);
      runner.controls.held &= button::movement;
      rig.run(0.001);
    }
    return double(rig.player(shooter).score.hits) / rig.player(shooter).score.shots;
  };
  EXPECT_GE(share_hit(400), 0.9);
  EXPECT_LT(share_hit(0), 0.7);
}

TEST(Connections, RefusalsSayWhy) {
  server::Config config = Rig::quiet();
  config.password = "open sesame";
  config.max_players = 1;
  Rig rig(config);
  EXPECT_EQ(rig.join("a", {.password = "open barley"}).session->status().reason, Reason::password);
  EXPECT_EQ(rig.join("b", {.password = config.password}).stage(), Stage::playing);
  EXPECT_EQ(rig.join("c", {.password = config.password}).session->status().reason, Reason::full);
  EXPECT_EQ(rig.join("d", {.conditions = {.loss_percent = 100}}).session->status().reason,
            Reason::unreachable);
  EXPECT_THAT(rig.log(), testing::Not(testing::HasSubstr("open ")));
}

/// Why the server ends a connection that begins with these bytes.
Reason answer_to(Rig& rig, const Bytes& bytes) {
  const auto transport = rig.network.dial();
  const net::Peer peer = transport->connect(Rig::address);
  for (int i = 0; i < 20; ++i) {
    rig.run(0.02);
    while (const auto arrival = transport->poll(rig.now)) {
      if (arrival->kind == net::Arrival::Kind::connected)
        transport->send(peer, net::Delivery::reliable, bytes);
      if (arrival->kind != net::Arrival::Kind::message) continue;
      BitReader in(arrival->bytes);
      const protocol::Message message = protocol::read_message(in);
      if (const auto* farewell = std::get_if<protocol::Farewell>(&message)) return farewell->reason;
    }
    transport->flush(rig.now);
  }
  return Reason::none;
}

TEST(Connections, AnotherVersionNonsenseOrAFloodDropsOnlyItsSender) {
  Rig rig;
  const Guest& bystander = rig.join("a");
  EXPECT_EQ(answer_to(rig, protocol::encode(protocol::Hello{.version = 99})), Reason::version);
  EXPECT_EQ(answer_to(rig, Bytes(40, 0xFF)), Reason::malformed);
  Guest& flooder = rig.join("b");
  for (int i = 0; i < 200; ++i) flooder.session->tell(protocol::Say{.text = "x"});
  rig.run(1);
  EXPECT_EQ(flooder.session->status().reason, Reason::flooding);
  EXPECT_EQ(bystander.stage(), Stage::playing);
}

TEST(Connections, QuickMapChangesDuringDownloadsDropNobodyAndMapsAreCachedByHash) {
  Rig rig;
  const Guest& guest =
      rig.join("a", {.conditions = {250, 20, 20}, .cache = rig.home.path() / "client"});
  for (const char* map : {"canopy", "tower", "shrine", "canopy", "skyway", "glacier"}) {
    rig.server->command(std::string("map ") + map);
    rig.run(0.6);
  }
  rig.run(10);
  ASSERT_EQ(guest.stage(), Stage::playing);
  EXPECT_EQ(guest.session->scene()->terrain->map(), load_map("glacier").map);
  for (const auto& file : std::filesystem::directory_iterator(rig.home.path() / "client/maps")) {
    EXPECT_EQ(file.path().stem(), net::token_text(net::digest(as_bytes(read_file(file, 1 << 20)))));
  }
}

TEST(Connections, OneWhoLostTheLinkGetsItsSeatBackAndANamesakeDoesNot) {
  Rig rig;
  Guest& guest = rig.join("a");
  guest.controls.pressed = button::fire;
  rig.run(1);
  rig.network.set_conditions(guest.address, {.loss_percent = 100});
  const Guest& namesake = rig.join("a", {}, guest.address.host);
  rig.run(6);
  ASSERT_EQ(guest.stage(), Stage::playing);
  EXPECT_EQ(guest.session->stats().rejoins, 1);
  EXPECT_EQ(rig.player(guest).score.shots, 1);
  EXPECT_EQ(rig.player(namesake).score.shots, 0);
  EXPECT_EQ(ranking(rig.state()).size(), 2);
}

TEST(Recording, TheServersReplayVerifiesAndAClientsPlays) {
  server::Config config = Rig::quiet();
  config.record = true;
  config.fill = 4;
  Rig rig(config);
  Guest& guest = rig.join("a", {.conditions = bad_link});
  guest.monkey.emplace(1);
  guest.session->start_recording(rig.home.path() / "own");
  rig.run(5);
  rig.tell(rig.join("b"), protocol::ChangeSide{protocol::SideRequest::spectate});
  rig.run(5);
  rig.guests.clear();
  rig.server.reset();
  protocol::ReplayReader recorded(
      *std::filesystem::directory_iterator(rig.home.path() / "server-replays"));
  EXPECT_GT(recorded.ticks(), to_ticks(10));
  EXPECT_EQ(protocol::first_difference(recorded), std::nullopt);
  protocol::ReplayReader own(*std::filesystem::directory_iterator(rig.home.path() / "own"));
  EXPECT_GT(own.ticks(), to_ticks(9));
  EXPECT_EQ(own.read_chunk(2).frames.back().state.players.at(own.header().viewer).identity.name,
            "a");
}

}  // namespace
}  // namespace rb
