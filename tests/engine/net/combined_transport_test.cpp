#include "engine/net/combined_transport.h"

#include <gtest/gtest.h>

#include <array>
#include <map>

#include "engine/net/memory_network.h"

namespace rb::net {
namespace {

/// A server on two networks, with one client on each. Both networks call their client peer 1.
class CombinedServer : public testing::Test {
 protected:
  CombinedServer() {
    std::vector<std::unique_ptr<Transport>> parts;
    for (std::size_t i = 0; i < networks.size(); ++i) {
      const Address address{loopback_host, std::uint16_t(1000 + i)};
      parts.push_back(networks[i].listen(address));
      clients[i] = networks[i].dial();
      links[i] = clients[i]->connect(address);
      clients[i]->poll(0);
    }
    server = combine(std::move(parts));
    for (Peer& peer : peers) peer = server->poll(0).value().peer;
  }

  void client_says(std::size_t client, std::string_view text) {
    clients[client]->send(links[client], Delivery::reliable, as_bytes(text));
  }

  std::array<MemoryNetwork, 2> networks{MemoryNetwork(), MemoryNetwork()};
  std::array<std::unique_ptr<Transport>, 2> clients;
  std::array<Peer, 2> links{};  ///< As each client numbers its connection.
  std::array<Peer, 2> peers{};  ///< As the server does.
  std::unique_ptr<Transport> server;
};

TEST_F(CombinedServer, KeepsPeersWithTheSameNumberApart) {
  ASSERT_EQ(links[0], links[1]);
  client_says(0, "first");
  client_says(1, "second");
  std::map<Peer, std::string> heard;
  while (const auto arrival = server->poll(0)) heard[arrival->peer] = as_text(arrival->bytes);
  EXPECT_EQ(heard, (std::map<Peer, std::string>{{peers[0], "first"}, {peers[1], "second"}}));
  EXPECT_EQ(server->traffic().bytes_in, 11U);

  server->send(peers[1], Delivery::reliable, as_bytes("answer"));
  server->disconnect(peers[0]);
  EXPECT_EQ(clients[0]->poll(0).value().kind, Arrival::Kind::disconnected);
  EXPECT_EQ(as_text(clients[1]->poll(0).value().bytes), "answer");
  EXPECT_FALSE(clients[1]->poll(0));
}

TEST_F(CombinedServer, HearsOnePartWhileAnotherIsFlooded) {
  for (int i = 0; i < 100; ++i) client_says(0, "flood");
  client_says(1, "hello");
  server->poll(0);
  EXPECT_EQ(server->poll(0).value().peer, peers[1]);
}

TEST_F(CombinedServer, AnswersADatagramTheWayThatItCame) {
  for (std::size_t i = 0; i < clients.size(); ++i) {
    clients[i]->send_datagram({loopback_host, std::uint16_t(1000 + i)}, as_bytes("question"));
    const Arrival question = server->poll(0).value();
    EXPECT_EQ(question.kind, Arrival::Kind::datagram);
    server->send_datagram(question.from, as_bytes("answer"));
    EXPECT_EQ(as_text(clients[i]->poll(0).value().bytes), "answer");
  }
}

}  // namespace
}  // namespace rb::net
