// Who is let in: sealing, keys, passwords, and the limits on one address.
#include <gmock/gmock.h>

#include "engine/net/password_proof.h"
#include "game/client/browser/bookmarks.h"
#include "server/host/gateway/identity_file.h"
#include "tests/server/host/gateway/test_gateway.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using protocol::Reason;
using test::GatewayClient;
using test::TestGateway;
using testing::HasSubstr;
using testing::Not;

constexpr net::Host visitor_host = 0xC0000201;

/// Keeps every byte that crosses it.
class TappedTransport final : public test::ForwardingTransport {
 public:
  TappedTransport(std::unique_ptr<net::Transport> inner, const double& now, std::string& tape)
      : ForwardingTransport(std::move(inner), now), tape_(tape) {}

  void send(net::Peer peer, net::Delivery delivery, ByteSpan bytes) override {
    record(bytes);
    ForwardingTransport::send(peer, delivery, bytes);
  }
  std::optional<net::Arrival> poll(double now) override {
    std::optional<net::Arrival> arrival = ForwardingTransport::poll(now);
    if (arrival) record(arrival->bytes);
    return arrival;
  }

 private:
  /// Messages are packed by the bit, so text may start at any of eight places in a byte.
  void record(ByteSpan bytes) {
    for (int shift = 0; shift < 8; ++shift) {
      for (std::size_t i = 0; i < bytes.size(); ++i)
        tape_ += char((bytes[i] | (i + 1 < bytes.size() ? bytes[i + 1] << 8 : 0)) >> shift);
    }
  }

  std::string& tape_;
};

TEST(Sealing, HidesAllThatANewClientSaysAndHearsButNotAReleasedOnes) {
  for (const protocol::Version version : {1, protocol::newest_version}) {
    std::string tape;
    TestGateway test(test::room(40, 12), {}, [&](auto inner, const double& now) {
      return std::make_unique<TappedTransport>(std::move(inner), now, tape);
    });
    test.gateway.set_options({.name = "The Attic", .password = "sesame"});
    GatewayClient& client =
        test.join({.identity = {"Marigold"}, .password = "sesame", .newest_version = version});
    client.session->tell(protocol::Say{.text = "meet at the lift"});
    test.run(0.1);
    ASSERT_TRUE(client.playing());
    EXPECT_EQ(test.gateway.clients().at(0).sealed, version > 1);
    EXPECT_EQ(client.session->server_key(), version > 1 ? test.gateway.fingerprint() : "");
    for (const char* text : {"The Attic", "Marigold", "meet at the lift"})
      EXPECT_EQ(tape.find(text) == std::string::npos, version > 1) << text;
    EXPECT_EQ(tape.find("sesame"), std::string::npos);
  }
}

TEST(Sealing, WhenRequiredTurnsAwayOnlyReleasedClients) {
  TestGateway test(test::room(40, 12));
  test.gateway.set_options({.require_encryption = true});
  EXPECT_THAT(test.join({.newest_version = 1}).status().message, HasSubstr("requires encryption"));
  EXPECT_TRUE(test.join().playing());
  EXPECT_EQ(test.refusals.size(), 1);
}

TEST(Sealing, TiesThePasswordsProofToOneConnection) {
  const net::Seal seal{.binding = net::random_token()};
  const net::Token proof = net::password_proof("sesame", {}, seal);
  EXPECT_NE(proof, net::password_proof("sesame", {}, net::Seal{.binding = net::random_token()}));
  EXPECT_NE(proof, net::password_proof("sesame", seal.binding, {}));
}

struct AFavourite : testing::Test {
  void SetUp() override {
    client::write_bookmarks(bookmarks, {.favourites = {" 127.0.0.1:1000"}});
    ASSERT_TRUE(test.join({.bookmarks = bookmarks}).playing());
  }
  const client::Status& visit(const std::string& accepted = {}) {
    return test.join({.bookmarks = bookmarks, .accepted_key = accepted}).status();
  }

  test::ScratchFolder folder;
  Path bookmarks = folder.path() / "servers.toml";
  TestGateway test{test::room(40, 12)};
};

TEST_F(AFavourite, WhoseKeyChangedIsToldNothingUntilThePlayerAcceptsThatKey) {
  EXPECT_FALSE(visit().over());
  test.gateway.set_identity(net::KeyPair::random());
  const client::Status& warned = visit();
  EXPECT_THAT(warned.message, HasSubstr("key has changed"));
  EXPECT_EQ(warned.unexpected_key, test.gateway.fingerprint());
  EXPECT_EQ(test.gateway.client_count(), 2);
  EXPECT_TRUE(visit("another key").over());
  EXPECT_FALSE(visit(warned.unexpected_key).over());
  EXPECT_FALSE(visit().over());
}

TEST_F(AFavourite, ThatNoLongerEncryptsIsWarnedOf) {
  // A client that does not seal sees the server as it would see a released one.
  const client::Status& warned = test.join({.newest_version = 1, .bookmarks = bookmarks}).status();
  EXPECT_THAT(warned.message, HasSubstr("no longer does"));
  EXPECT_TRUE(
      test.join(
              {.newest_version = 1, .bookmarks = bookmarks, .accepted_key = warned.unexpected_key})
          .playing());
  EXPECT_TRUE(test.join({.newest_version = 1, .bookmarks = bookmarks}).playing());
}

TEST_F(AFavourite, IsTheOnlyKindOfServerThatIsWarnedOf) {
  client::write_bookmarks(bookmarks, {});
  test.gateway.set_identity(net::KeyPair::random());
  EXPECT_FALSE(visit().over());
  client::write_bookmarks(bookmarks, {.favourites = {"127.0.0.1:1000"}});
  test.gateway.set_identity(net::KeyPair::random());
  EXPECT_TRUE(visit().over());
}

TEST_F(AFavourite, WhoseStoredKeyIsDamagedIsJoinedWithANotice) {
  folder.write("server_keys.toml", "[[server");
  GatewayClient& client = test.join({.bookmarks = bookmarks});
  EXPECT_TRUE(client.playing());
  EXPECT_THAT(client.session->take_chat().at(0).text, HasSubstr("server_keys.toml"));
}

TEST(Sealing, ARejoinAfterALostLinkNeedsTheSameKey) {
  for (const bool changed : {false, true}) {
    TestGateway test(test::room(40, 12));
    const GatewayClient& client = test.join();
    if (changed) test.gateway.set_identity(net::KeyPair::random());
    test.network.set_conditions(client.address, {.loss_percent = 100});
    test.run(5);
    EXPECT_EQ(client.playing(), !changed);
    EXPECT_EQ(client.status().unexpected_key.empty(), !changed);
    EXPECT_EQ(test.gateway.client_count(), 1);
  }
}

TEST(TheIdentityFile, IsMadeOnceForItsOwnerAloneAndNeverReplaced) {
  const test::ScratchFolder folder;
  const Path file = folder.path() / "new" / "identity.key";
  server::check_identity(file);
  EXPECT_FALSE(std::filesystem::exists(file));
  const net::KeyPair first = server::load_identity(file);
  EXPECT_EQ(server::load_identity(file).public_key, first.public_key);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);

  const std::string edited =
      "\xEF\xBB\xBFsecret_key = ' " + net::key_text(first.secret_key) + "'\r\n";
  EXPECT_EQ(server::load_identity(folder.write("edited", edited)).public_key, first.public_key);
  const Path damaged = folder.write("damaged", "secret_key = 'abc'");
  EXPECT_THAT(test::refusal([&] { server::load_identity(damaged); }), HasSubstr("64 hexadecimal"));
  EXPECT_THAT(test::refusal([&] { server::check_identity(damaged); }), HasSubstr("damaged"));
  EXPECT_THAT(test::refusal([&] { server::load_identity(damaged / "key"); }),
              HasSubstr("cannot write"));
}

TEST(WrongPasswords, AreReportedAndLimitedForTheirAddressAlone) {
  TestGateway test(test::room(40, 12));
  test.gateway.set_options({.password = "sesame"});
  test.client_host = visitor_host;
  for (int i = 0; i < 8; ++i) EXPECT_EQ(test.join().status().reason, Reason::password);
  for (int i = 0; i < 5; ++i)
    EXPECT_THAT(test.join({.password = "guess"}).status().message, Not(HasSubstr("Too many")));
  EXPECT_THAT(test.join({.password = "sesame"}).status().message, HasSubstr("try again in 10 s"));
  EXPECT_EQ(test.refusals.size(), 14);
  test.client_host = visitor_host + 1;
  EXPECT_TRUE(test.join({.password = "sesame"}).playing());
  test.client_host = visitor_host;
  test.run(10);
  EXPECT_TRUE(test.join({.password = "sesame"}).playing());
}

TEST(ThePasswordForReservedSeats, LetsItsHolderInAndIsGuardedOnAnOpenServerToo) {
  for (const char* password : {"sesame", ""}) {
    TestGateway test(test::room(40, 12));
    test.gateway.set_options({.password = password, .reserved_password = "friend"});
    EXPECT_TRUE(test.join({.password = password}).playing());
    EXPECT_TRUE(test.join({.password = "friend"}).playing());
    for (int i = 0; i < 5; ++i) test.join({.password = "guess"});
    test.join({.password = "friend"});
    EXPECT_EQ(test.reserved_joins, 1);
  }
}

TEST(OneAddress, HoldsOnlySoManySeatsUnlessItIsLoopback) {
  TestGateway test(test::room(40, 12));
  test.gateway.set_options({.max_per_address = 2});
  for (int i = 0; i < 3; ++i) EXPECT_TRUE(test.join().playing());
  test.client_host = visitor_host;
  const GatewayClient& first = test.join();
  EXPECT_TRUE(test.join().playing());
  EXPECT_THAT(test.join().status().message, HasSubstr("at most 2 from one address"));
  test.network.set_conditions(first.address, {.loss_percent = 100});
  test.run(5);
  EXPECT_TRUE(first.playing()) << "a rejoin takes no second seat";
}

TEST(OneAddress, ThatOpensConnectionsAndSaysNothingLosesThemBeforeOthersDo) {
  TestGateway test(test::room(40, 12));
  const auto slow = test.network.dial();
  slow->connect(TestGateway::address);
  test.run(0.1);
  const auto rude = test.network.dial({}, visitor_host);
  for (int i = 0; i < 200; ++i) rude->connect(TestGateway::address);
  test.run(0.1);
  const auto closed = [&](net::Transport& transport) {
    int count = 0;
    while (const auto arrival = transport.poll(test.now))
      count += int(arrival->kind == net::Arrival::Kind::disconnected);
    return count;
  };
  EXPECT_EQ(closed(*rude), 121);
  EXPECT_EQ(closed(*slow), 0);
}

TEST(AClientThatNeverLoads, IsDroppedAtTheDeadlineHoweverOftenItDialsAgain) {
  TestGateway test(test::room(40, 12));
  test.gateway.set_options({.load_limit = 3});
  const GatewayClient& player = test.join();
  const auto transport = test.network.dial();
  for (int i = 0; i < 2; ++i) {
    transport->send(transport->connect(TestGateway::address), net::Delivery::reliable,
                    protocol::encode(protocol::Hello{1, tuning_fingerprint()}, 1));
    test.run(1.4);
    ASSERT_EQ(test.gateway.client_count(), 2);
    EXPECT_FALSE(test.gateway.clients().at(1).loaded);
  }
  test.run(0.5);
  EXPECT_THAT(test.departures, testing::ElementsAre(Reason::timed_out));
  test.play(test::room(30, 12));
  test.run(1);
  EXPECT_TRUE(player.playing()) << "each map has a deadline of its own";
}

}  // namespace
}  // namespace rb
