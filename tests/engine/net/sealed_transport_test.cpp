#include "engine/net/sealed_transport.h"

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "engine/net/memory_network.h"

namespace rb::net {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The messages that have arrived, with "closed" for the end of the connection.
std::vector<std::string> drain(Transport& transport) {
  std::vector<std::string> texts;
  while (const auto arrival = transport.poll(0)) {
    if (arrival->kind == Arrival::Kind::message) texts.emplace_back(as_text(arrival->bytes));
    if (arrival->kind == Arrival::Kind::disconnected) texts.emplace_back("closed");
  }
  return texts;
}

/// A client and a server whose every packet goes through the test's hands.
struct SealedLink : testing::Test {
  void SetUp() override {
    server.set_identity(identity);
    client_peer = client.connect({loopback_host, 2});
    server_peer = server_side->connect({loopback_host, 1});
    drain(server);
    server.send(server_peer, Delivery::reliable, as_bytes("challenge"));
    offer = drain(*server_side).at(0);
  }
  void shake_hands() {
    ASSERT_THAT(to_client(offer), ElementsAre("challenge"));
    ASSERT_THAT(to_server(drain(*client_side).at(0)), IsEmpty());
  }
  std::string from_client(std::string_view text, Delivery delivery = Delivery::unreliable) {
    client.send(client_peer, delivery, as_bytes(text));
    return drain(*client_side).back();
  }
  std::vector<std::string> to_server(std::string_view packet) {
    server_side->send(server_peer, Delivery::reliable, as_bytes(packet));
    return drain(server);
  }
  std::vector<std::string> to_client(std::string_view packet) {
    client_side->send(client_peer, Delivery::reliable, as_bytes(packet));
    return drain(client);
  }

  MemoryNetwork network;
  KeyPair identity = KeyPair::random();
  SealedTransport server{network.listen({loopback_host, 1})};
  SealedTransport client{network.dial()};
  std::unique_ptr<Transport> client_side = network.listen({loopback_host, 2});
  std::unique_ptr<Transport> server_side = network.dial();
  Peer client_peer = 0;
  Peer server_peer = 0;
  std::string offer;
};

TEST_F(SealedLink, CarriesMessagesBothWaysThatNobodyBetweenCanRead) {
  shake_hands();
  const std::string packet = from_client("my secret", Delivery::reliable);
  EXPECT_THAT(packet, Not(HasSubstr("secret")));
  EXPECT_EQ(packet.size(), 9 + seal_bytes);
  EXPECT_THAT(to_server(packet), ElementsAre("my secret"));
  server.send(server_peer, Delivery::unreliable, as_bytes("its secret"));
  const std::string reply = drain(*server_side).at(0);
  EXPECT_THAT(reply, Not(HasSubstr("secret")));
  EXPECT_THAT(to_client(reply), ElementsAre("its secret"));
  EXPECT_EQ(client.seal_of(client_peer).value().server_identity, identity.public_key);
  EXPECT_EQ(client.seal_of(client_peer).value().binding,
            server.seal_of(server_peer).value().binding);
}

TEST_F(SealedLink, DropsAPacketWithAnyBitChangedOrCutShortOrSentBackAndGoesOn) {
  shake_hands();
  const std::string packet = from_client("fire");
  for (std::size_t bit = 0; bit < 8 * packet.size(); ++bit) {
    std::string changed = packet;
    changed[bit / 8] = char(changed[bit / 8] ^ 1 << bit % 8);
    EXPECT_THAT(to_server(changed), IsEmpty()) << bit;
    EXPECT_THAT(to_server(packet.substr(0, bit / 8)), IsEmpty()) << bit;
  }
  EXPECT_THAT(to_client(packet), IsEmpty());
  EXPECT_THAT(to_server(packet), ElementsAre("fire"));
}

TEST_F(SealedLink, TakesUnreliablePacketsInAnyOrderButNoPacketTwice) {
  shake_hands();
  const std::string first = from_client("1");
  const std::string second = from_client("2");
  const std::string chat = from_client("chat", Delivery::reliable);
  EXPECT_THAT(to_server(second), ElementsAre("2"));
  EXPECT_THAT(to_server(chat), ElementsAre("chat"));
  EXPECT_THAT(to_server(first), ElementsAre("1"));
  for (const std::string& again : {first, second, chat}) EXPECT_THAT(to_server(again), IsEmpty());
}

TEST_F(SealedLink, EndsWhenAReliableMessageIsTakenOut) {
  shake_hands();
  from_client("withheld", Delivery::reliable);
  EXPECT_THAT(to_server(from_client("next", Delivery::reliable)), ElementsAre("closed"));
}

TEST_F(SealedLink, IsUselessOnceAnyOfTheFirstMessageIsChanged) {
  offer[0] = 'C';
  EXPECT_THAT(to_client(offer), ElementsAre("Challenge"));
  to_server(drain(*client_side).at(0));
  EXPECT_THAT(to_server(from_client("hello", Delivery::reliable)), IsEmpty());
}

TEST_F(SealedLink, CannotBeReadByAServerThatOnlyClaimsTheIdentity) {
  server.set_identity({identity.public_key, random_key()});
  server_peer = server_side->connect({loopback_host, 1});
  drain(server);
  server.send(server_peer, Delivery::reliable, as_bytes("challenge"));
  offer = drain(*server_side).at(0);
  shake_hands();
  EXPECT_THAT(to_server(from_client("hello", Delivery::reliable)), IsEmpty());
}

TEST_F(SealedLink, CannotBePlayedAgainAsANewConnection) {
  to_client(offer);
  const std::string answer = drain(*client_side).at(0);
  const std::string hello = from_client("hello", Delivery::reliable);
  to_server(answer);
  EXPECT_THAT(to_server(hello), ElementsAre("hello"));
  server_peer = server_side->connect({loopback_host, 1});
  drain(server);
  server.send(server_peer, Delivery::reliable, as_bytes("challenge"));
  to_server(answer);
  EXPECT_THAT(to_server(hello), IsEmpty());
}

TEST_F(SealedLink, EndsWhenTheOtherSidesKeyIsNotAUsableOne) {
  to_client(offer);
  std::string answer = drain(*client_side).at(0);
  answer.replace(answer.size() - sizeof(Key), sizeof(Key), sizeof(Key), '\0');
  EXPECT_THAT(to_server(answer), ElementsAre("closed"));
}

TEST_F(SealedLink, IsInClearWithAPeerThatHasNoSuchLayer) {
  EXPECT_THAT(offer, testing::StartsWith("challenge"));
  EXPECT_THAT(to_server("hello"), ElementsAre("hello"));
  EXPECT_FALSE(server.seal_of(server_peer));
  EXPECT_THAT(to_client("challenge"), ElementsAre("challenge"));
  EXPECT_EQ(from_client("hello"), "hello");
  EXPECT_FALSE(client.seal_of(client_peer));
}

TEST(SessionKeys, OutlastTheNumbersInTheHeaderAndStillRefuseOldPackets) {
  const KeyPair client = KeyPair::random();
  const KeyPair server = KeyPair::random();
  auto sender = SessionKeys::of_client(client, server.public_key, server.public_key, {}).value();
  auto receiver = SessionKeys::of_server(server, server, client.public_key, {}).value();
  const Bytes message{1};
  const Bytes first = sender.seal(message, Delivery::unreliable);
  for (int i = 1; i <= 70'000; ++i) {
    const Bytes packet = sender.seal(message, Delivery::unreliable);
    if (i % 1000 != 0) continue;
    ASSERT_EQ(receiver.open(packet), message) << i;
    ASSERT_FALSE(receiver.open(first)) << i;
  }
}

}  // namespace
}  // namespace rb::net
