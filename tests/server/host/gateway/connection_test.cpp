// Agreeing on a version, and what becomes of clients that stall or misbehave.
#include <gmock/gmock.h>

#include "tests/server/host/gateway/test_gateway.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

using protocol::Reason;
using test::GatewayClient;
using test::TestGateway;
using testing::ElementsAre;
using testing::HasSubstr;

/// Release 0.1 has no teleporters.
Map map_of_version_two() {
  Map map = test::room(40, 12);
  map.teleporters.push_back({.box = {{20, 2}, {21, 4}}, .exit = {30, 11}});
  return map;
}

TEST(Handshake, ClientsOfEachVersionShareAMatchAndEachGetsWhatItUnderstands) {
  TestGateway test(test::room(40, 12));
  const Seat quitter = test.add_player();
  const GatewayClient& released = test.join({.newest_version = 1});
  const GatewayClient& current = test.join();
  EXPECT_EQ(test.gateway.needed_version(), 1);
  EXPECT_EQ(released.session->version(), 1);
  EXPECT_EQ(current.session->version(), protocol::newest_version);
  test.run(4);
  test.world->apply({Command::Kind::spectate, quitter});
  test.run(1);
  const auto cause_told = [](const GatewayClient& client) -> std::optional<Cause> {
    const auto died = std::ranges::find(client.events, EventKind::died, &Event::kind);
    return died == client.events.end() ? std::nullopt : std::optional(died->cause);
  };
  EXPECT_EQ(cause_told(released), Cause::fall);
  EXPECT_EQ(cause_told(current), Cause::forfeit);
}

TEST(Handshake, AClientTooOldForTheMatchIsToldToUpdate) {
  TestGateway test(map_of_version_two());
  EXPECT_EQ(test.gateway.needed_version(), 2);
  const GatewayClient& released = test.join({.newest_version = 1});
  EXPECT_EQ(released.status().connection, client::ConnectionState::refused);
  EXPECT_EQ(released.status().reason, Reason::version);
  EXPECT_THAT(released.status().message, HasSubstr("please update"));
  EXPECT_TRUE(test.join().playing());
}

TEST(Handshake, AChangeToAMapThatNeedsMoreDropsOnlyTheOlderClients) {
  TestGateway test(test::room(40, 12));
  const GatewayClient& released = test.join({.newest_version = 1});
  const GatewayClient& current = test.join();
  test.play(map_of_version_two());
  test.run(1);
  EXPECT_THAT(released.status().message, HasSubstr("please update"));
  EXPECT_THAT(test.departures, ElementsAre(Reason::version));
  ASSERT_TRUE(current.playing());
  EXPECT_EQ(current.scene().terrain->map(), map_of_version_two());
  test.play(test::room(40, 12));
  EXPECT_TRUE(test.join({.newest_version = 1}).playing());
}

/// Why the gateway ends a connection that sends these messages, within `seconds`.
Reason answer_to(const std::vector<protocol::Message>& messages, double seconds = 1) {
  TestGateway test(test::room(40, 12));
  const auto transport = test.network.dial();
  const net::Peer peer = transport->connect(TestGateway::address);
  for (const protocol::Message& message : messages) {
    transport->send(peer, net::Delivery::reliable, protocol::encode(message, 1));
  }
  test.run(seconds);
  while (const auto arrival = transport->poll(test.now)) {
    if (arrival->kind != net::Arrival::Kind::message) continue;
    BitReader in(arrival->bytes);
    const protocol::Message message = protocol::read_message(in, 1);
    if (const auto* goodbye = std::get_if<protocol::Disconnect>(&message)) return goodbye->reason;
  }
  return Reason::none;
}

TEST(Handshake, AnotherTuningOrAMessageOutOfTurnIsRefused) {
  const protocol::Hello hello{1, tuning_fingerprint()};
  EXPECT_EQ(answer_to({hello}), Reason::none);
  EXPECT_EQ(answer_to({protocol::Hello{1, hello.tuning + 1}}), Reason::version);
  EXPECT_EQ(answer_to({protocol::Hello{protocol::newest_version + 1}}), Reason::version);
  EXPECT_EQ(answer_to({protocol::Ready{}}), Reason::malformed);
  EXPECT_EQ(answer_to({hello, hello}), Reason::malformed);
  EXPECT_EQ(answer_to({hello, protocol::Pause{true}}), Reason::malformed);
}

TEST(AStalledClient, ThatNeverSaysHelloIsDropped) {
  EXPECT_EQ(answer_to({}, 19), Reason::none);
  EXPECT_EQ(answer_to({}, 21), Reason::timed_out);
}

TEST(AStalledClient, WhoseClockStoodStillSendsInputsAgainAtOnce) {
  for (const double seconds : {0.2, 1.0, 3.0, 30.0}) {
    TestGateway test(test::room(40, 12));
    GatewayClient& client = test.join({.conditions = {30}});
    test.run(1);
    client.suspended = true;
    test.network.set_conditions(client.address, {.loss_percent = 100});
    test.run(seconds);
    client.suspended = false;
    test.network.set_conditions(client.address, {30});
    client.controls.held = button::fire;
    test.run(0.25);
    EXPECT_EQ(test.player(client).input.buttons, button::fire) << seconds;
    const std::int64_t mispredicted = client.session->stats().mispredicted;
    client.controls.held = button::right;
    test.run(1);
    EXPECT_EQ(client.session->stats().mispredicted, mispredicted) << seconds;
  }
}

/// A transport whose first peer acknowledges nothing once `stalled` is set.
class StallingTransport final : public test::ForwardingTransport {
 public:
  StallingTransport(std::unique_ptr<net::Transport> inner, const double& now, const bool& stalled)
      : ForwardingTransport(std::move(inner), now), stalled_(stalled) {}

  void send(net::Peer peer, net::Delivery delivery, ByteSpan bytes) override {
    if (!first_) first_ = peer;
    if (stalled_ && peer == first_ && delivery == net::Delivery::reliable) ++waiting_;
    ForwardingTransport::send(peer, delivery, bytes);
  }
  std::size_t backlog(net::Peer peer) const override { return peer == first_ ? waiting_ : 0; }

 private:
  const bool& stalled_;
  std::optional<net::Peer> first_;
  std::size_t waiting_ = 0;
};

TEST(AStalledClient, ThatLetsMessagesPileUpIsDroppedAndNobodyElseIs) {
  bool stalled = false;
  TestGateway test(test::room(40, 12), {}, [&](auto inner, const double& now) {
    return std::make_unique<StallingTransport>(std::move(inner), now, stalled);
  });
  test.join();
  const GatewayClient& reader = test.join();
  stalled = true;
  for (const std::size_t dropped : {0, 1}) {
    for (int line = 0; line < 2500; ++line) test.gateway.broadcast(protocol::Pause{false});
    test.run(0.1);
    EXPECT_EQ(test.departures.size(), dropped);
  }
  EXPECT_THAT(test.departures, ElementsAre(Reason::timed_out));
  EXPECT_TRUE(reader.playing());
}

}  // namespace
}  // namespace rb
