#include "engine/net/transport.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/net/desktop/enet_library.h"
#include "engine/net/link_simulator.h"
#include "engine/net/memory_network.h"
#include "engine/net/socket.h"
#include "tests/support/process.h"
#include "tests/support/refusal.h"

namespace rb::net {
namespace {

using Kind = Arrival::Kind;

/// A transport, and all that has arrived at it.
struct Side {
  void pump() {
    const double now = steady_seconds();
    transport->flush(now);
    while (std::optional<Arrival> arrival = transport->poll(now)) {
      arrivals.push_back(std::move(*arrival));
    }
  }
  std::vector<std::string> texts(Kind kind) const {
    std::vector<std::string> found;
    for (const Arrival& arrival : arrivals) {
      if (arrival.kind == kind) found.emplace_back(as_text(arrival.bytes));
    }
    return found;
  }
  bool saw(Kind kind) const { return !texts(kind).empty(); }
  Peer peer() const { return arrivals.at(0).peer; }

  std::unique_ptr<Transport> transport;
  std::vector<Arrival> arrivals;
};

/// A client that has connected to a server, over loopback UDP or in memory.
struct Connected {
  explicit Connected(bool udp, const Conditions& conditions = {})
      : server{udp ? listen_udp({loopback_host}, 1) : network.listen({loopback_host, 1})},
        client{udp ? dial_udp(conditions) : network.dial(conditions)} {
    connect();
  }
  void connect() {
    server.arrivals.clear();
    client.arrivals.clear();
    client.transport->flush(steady_seconds());
    client.transport->connect(server.transport->local_address());
    EXPECT_TRUE(until([&] { return server.saw(Kind::connected) && client.saw(Kind::connected); }));
  }
  bool until(const std::function<bool()>& done) {
    return test::eventually([&] {
      client.pump();
      server.pump();
      return done();
    });
  }

  MemoryNetwork network;
  Side server;
  Side client;
};

struct Transports : testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(Each, Transports, testing::Bool(),
                         [](const auto& udp) { return udp.param ? "Udp" : "Memory"; });

TEST_P(Transports, DeliverReliableMessagesOnceAndInOrderOverABadLink) {
  Connected link(GetParam(), {.delay_ms = 2, .jitter_ms = 6, .loss_percent = 5});
  std::vector<std::string> sent;
  for (int i = 0; i < 40; ++i) {
    sent.push_back(std::to_string(i) + std::string(max_message_bytes - 2, '.'));
    link.client.transport->send(link.client.peer(), Delivery::reliable, as_bytes(sent.back()));
  }
  link.until([&] { return link.server.texts(Kind::message).size() >= sent.size(); });
  EXPECT_EQ(link.server.texts(Kind::message), sent);
  link.server.pump();
  EXPECT_GE(link.server.transport->traffic().bytes_in, 39 * max_message_bytes);
}

TEST_P(Transports, DeliverWhatWasSentBeforeADisconnectAndNothingAfter) {
  Connected link(GetParam());
  Transport& server = *link.server.transport;
  server.send(link.server.peer(), Delivery::reliable, as_bytes("bye"));
  server.disconnect(link.server.peer());
  server.send(link.server.peer(), Delivery::reliable, as_bytes("too late"));
  ASSERT_TRUE(link.until([&] { return link.client.saw(Kind::disconnected); }));
  EXPECT_THAT(link.client.texts(Kind::message), testing::ElementsAre("bye"));
  EXPECT_FALSE(link.server.saw(Kind::disconnected));
}

TEST_P(Transports, CarryConnectionlessDatagramsBesideConnections) {
  Connected link(GetParam());
  const std::string query = std::string(connectionless_mark) + "getinfo";
  link.client.transport->send_datagram(link.server.transport->local_address(), as_bytes(query));
  link.client.transport->send(link.client.peer(), Delivery::unreliable, as_bytes("input"));
  link.until([&] { return link.server.saw(Kind::datagram) && link.server.saw(Kind::message); });
  EXPECT_THAT(link.server.texts(Kind::datagram), testing::ElementsAre(query));
  EXPECT_THAT(link.server.texts(Kind::message), testing::ElementsAre("input"));
}

TEST(Udp, TheBacklogCountsEachReliableMessageUntilItIsAcknowledged) {
  Connected link(true);
  Transport& server = *link.server.transport;
  const Peer peer = link.server.peer();
  // This is more than ENet's window, so after a flush some are in flight and some still queued.
  const Bytes message(1000);
  for (int i = 0; i < 200; ++i) server.send(peer, Delivery::reliable, message);
  server.send(peer, Delivery::unreliable, message);
  EXPECT_EQ(server.backlog(peer), 200);
  link.server.pump();
  EXPECT_EQ(server.backlog(peer), 200);
  ASSERT_TRUE(link.until([&] { return server.backlog(peer) == 0; }));
  EXPECT_GE(link.client.texts(Kind::message).size(), 200);
}

TEST(Udp, ANewConnectionGetsANewNumberAndNoneOfTheLastOnesBacklog) {
  Connected link(true);
  const Peer first = link.server.peer();
  link.client.transport->disconnect(link.client.peer());
  for (int i = 0; i < 200; ++i) link.server.transport->send(first, Delivery::reliable, Bytes(1000));
  ASSERT_TRUE(link.until([&] { return link.server.saw(Kind::disconnected); }));
  link.client.transport = dial_udp();
  link.connect();
  EXPECT_NE(link.server.peer(), first);
  EXPECT_EQ(link.server.transport->backlog(link.server.peer()), 0);
  EXPECT_EQ(link.server.transport->backlog(first), 0);
}

TEST(Udp, AStepOfTheSystemClockDropsNobody) {
  for (const int step_ms : {3'600'000, -3'600'000, 20'000}) {
    Connected link(true);
    link.server.transport->send(link.server.peer(), Delivery::reliable, as_bytes("in flight"));
    link.server.pump();
    // ENet's clock is the system's less an offset, so this is just what a step does to it.
    enet_time_set(enet_time_get() + enet_uint32(step_ms));
    for (int i = 0; i < 3; ++i) link.server.pump();
    EXPECT_FALSE(link.server.saw(Kind::disconnected)) << step_ms;
    EXPECT_TRUE(
        link.until([&] { return link.server.transport->backlog(link.server.peer()) == 0; }));
  }
}

/// Asks `server` for a connection, and never answers it.
void leave_half_open(std::uint32_t from_host, Side& server) {
  const ENetAddress from = to_enet({from_host});
  const ENetAddress to = to_enet(server.transport->local_address());
  ENetHost* host = enet_host_create(&from, 1, 1, 0, 0);
  enet_host_connect(host, &to, 1, 0);
  enet_host_flush(host);
  enet_host_destroy(host);
  server.pump();
}

TEST(Udp, ConnectsThatAreNeverFinishedKeepNobodyOutAndDropNobody) {
  // One address reaches its own limit, and two fill every slot.
  for (const std::uint32_t addresses : {1, 2}) {
    Connected link(true);
    link.server.transport = listen_udp({loopback_host});
    link.client.transport = dial_udp();
    link.connect();
    for (std::uint32_t i = 0; i < 200; ++i)
      leave_half_open(loopback_host + i % addresses, link.server);
    Side late{dial_udp()};
    late.transport->connect(link.server.transport->local_address());
    late.pump();
    // The flood goes on while the newcomer's own connection is half open.
    for (std::uint32_t i = 0; i < 40; ++i) leave_half_open(loopback_host + 1, link.server);
    late.pump();
    link.client.transport->send(link.client.peer(), Delivery::reliable, as_bytes("still here"));
    EXPECT_TRUE(link.until([&] {
      return link.server.texts(Kind::connected).size() == 2 && link.server.saw(Kind::message);
    }));
  }
}

TEST(Udp, APortInUseIsNamed) {
  const Socket owner({loopback_host});
  const Address taken = owner.local_address();
  EXPECT_EQ(test::refusal([&] { listen_udp(taken); }),
            "cannot listen on " + address_text(taken) + ": the port is in use");
  EXPECT_THAT(test::refusal([&] { Socket{taken}; }), testing::HasSubstr(address_text(taken)));
}

TEST(Sockets, NeverBlockAndGiveWholeDatagramsWithTheirSender) {
  const Socket sender({loopback_host});
  const Socket receiver({loopback_host});
  EXPECT_FALSE(receiver.receive());
  for (const std::size_t size : {1, 9000}) {
    sender.send(receiver.local_address(), Bytes(size, 7));
    wait_readable({-1, receiver.descriptor()}, test::patience_seconds);
    const Datagram datagram = receiver.receive().value();
    EXPECT_EQ(datagram.from, sender.local_address());
    EXPECT_EQ(datagram.bytes, Bytes(size, 7));
  }
}

TEST(LinkSimulator, DelaysReordersAndDropsAsItsConditionsSay) {
  LinkSimulator<int> link(1);
  for (int i = 0; i < 1000; ++i) link.send(i, {100, 20, 25}, 0);
  EXPECT_FALSE(link.receive(0.0999));
  std::vector<int> arrived;
  while (const std::optional<int> number = link.receive(0.1201)) arrived.push_back(*number);
  EXPECT_NEAR(double(arrived.size()), 750, 40);
  EXPECT_FALSE(std::ranges::is_sorted(arrived));
  EXPECT_FALSE(link.receive(100));
}

}  // namespace
}  // namespace rb::net
