#include "engine/net/websocket_transport.h"

#include <gmock/gmock.h>

#include <deque>

namespace rb::net {
namespace {

using Kind = Arrival::Kind;

/// One end of a connection whose frames wait in `outgoing` until the test lets them through.
struct HeldSockets final : WebSockets {
  Peer open(Address /*to*/) override { return 1; }
  void send(Frames frames) override {
    for (auto& [peer, frame] : frames) outgoing.push_back(std::move(frame));
  }
  void close(Peer /*peer*/) override { closed = true; }
  std::optional<Arrival> poll() override {
    if (incoming.empty()) return {};
    Arrival arrival{Kind::message, 1, {}, std::move(incoming.front())};
    incoming.pop_front();
    return arrival;
  }
  Address local_address() const override { return {}; }

  std::deque<Bytes> incoming;
  std::deque<Bytes> outgoing;
  bool closed = false;
};

struct HeldEnd {
  HeldEnd() { transport->connect({}); }

  void send(Delivery delivery, std::string_view text, double now) const {
    transport->flush(now);
    transport->send(1, delivery, as_bytes(text));
    transport->flush(now);
  }
  std::vector<std::string> receive_from(const HeldEnd& other, double now) const {
    sockets->incoming = std::exchange(other.sockets->outgoing, {});
    std::vector<std::string> texts;
    while (const std::optional<Arrival> arrival = transport->poll(now))
      texts.emplace_back(arrival->kind == Kind::message ? as_text(arrival->bytes) : "(closed)");
    transport->flush(now);
    return texts;
  }

  HeldSockets* sockets = new HeldSockets;
  std::unique_ptr<Transport> transport = over_websockets(std::unique_ptr<WebSockets>(sockets));
};

struct OverWebSockets : testing::Test {
  /// Returns what the client gets.
  std::vector<std::string> round_trip(double now) const {
    std::vector<std::string> texts = client.receive_from(server, now);
    server.receive_from(client, now);
    return texts;
  }

  HeldEnd server;
  HeldEnd client;
};

TEST_F(OverWebSockets, ASlowSocketSkipsSnapshotsButNoReliableMessage) {
  server.send(Delivery::unreliable, "first", 0);
  round_trip(0.05);
  for (int i = 1; i <= 100; ++i) server.send(Delivery::unreliable, std::to_string(i), i / 10.0);
  server.send(Delivery::reliable, "chat", 10);
  EXPECT_EQ(server.transport->backlog(1), 1);
  EXPECT_THAT(round_trip(10), testing::ElementsAre("1", "2", "3", "4", "chat"));
  EXPECT_EQ(server.transport->backlog(1), 0);
  server.send(Delivery::unreliable, "fresh", 10.1);
  EXPECT_THAT(round_trip(10.2), testing::ElementsAre("fresh"));
}

TEST_F(OverWebSockets, AFarButSteadySocketSkipsNothingAlsoWhenItsCountWraps) {
  constexpr std::size_t on_the_way = 20;
  std::deque<std::deque<Bytes>> travelling(on_the_way);
  std::size_t received = 0;
  for (int i = 0; i < 70'000; ++i) {
    server.send(Delivery::unreliable, "x", i / 30.0);
    travelling.push_back(std::exchange(server.sockets->outgoing, std::move(travelling.front())));
    travelling.pop_front();
    received += round_trip(i / 30.0).size();
  }
  EXPECT_EQ(received, 70'000 - on_the_way);
}

TEST_F(OverWebSockets, AFrameThatIsShortOrCountsWhatWasNeverSentEndsTheConnection) {
  client.sockets->outgoing = {Bytes{0}};
  EXPECT_THAT(server.receive_from(client, 0), testing::ElementsAre("(closed)"));
  server.sockets->outgoing = {Bytes{1, 0, 'x'}};
  EXPECT_THAT(client.receive_from(server, 0), testing::ElementsAre("(closed)"));
  EXPECT_TRUE(server.sockets->closed && client.sockets->closed);
}

TEST_F(OverWebSockets, OneThatAnswersNothingForAMinuteIsClosed) {
  server.send(Delivery::reliable, "hello", 0);
  EXPECT_THAT(server.receive_from(client, 59), testing::IsEmpty());
  EXPECT_THAT(server.receive_from(client, 61), testing::ElementsAre("(closed)"));
}

}  // namespace
}  // namespace rb::net
