// A session against a server whose every message the test writes.
#include "game/client/session.h"

#include <gmock/gmock.h>

#include "engine/net/memory_network.h"
#include "game/map/codec.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb::client {
namespace {

using protocol::Reason;
using testing::HasSubstr;

struct ScriptedServer : testing::Test {
  void SetUp() override { step(); }
  void step(double seconds = 0.02) {
    session.update(now += seconds, {});
    while (const auto arrival = server->poll(now)) {
      peer = arrival->peer;
      if (arrival->kind != net::Arrival::Kind::message) continue;
      BitReader in(arrival->bytes);
      heard.push_back(protocol::read_message(in, 1));
    }
  }
  void send(const protocol::Message& message) { send_bytes(protocol::encode(message, 1)); }
  void send_bytes(const Bytes& bytes) {
    server->send(peer, net::Delivery::reliable, bytes);
    step();
  }
  /// As release 0.1 does, up to the start of a match on `map`.
  void welcome() {
    send(protocol::Challenge{.oldest = 1, .newest = 1});
    send(protocol::Welcome{"Old"});
    send(protocol::MatchStart{4, net::digest(map), map.size(), "Room"});
  }
  void send_snapshot() {
    send(protocol::MapPart{4, map});
    World world(std::make_shared<const Terrain>(decode_map(map)), {}, 1);
    world.apply({Command::Kind::join, 0});
    protocol::SnapshotState packed = protocol::pack(world.state(), world.terrain()->map(), 1);
    protocol::pack_receiver(world.state(), {0, 0, 1}, packed);
    send_bytes(protocol::SnapshotSender(world.terrain()->map(), 4, 1).encode(packed, 0, 0, {}, 0));
  }

  net::MemoryNetwork network;
  std::unique_ptr<net::Transport> server = network.listen({net::loopback_host, 1000});
  Session session{{.server = "127.0.0.1:1000", .dial = [this] { return network.dial(); }}};
  Bytes map = encode_map(test::room(20, 10));
  net::Peer peer = 0;
  std::vector<protocol::Message> heard;
  double now = 0;
};

TEST_F(ScriptedServer, OfTheFirstReleaseIsSpokenToInItsVersion) {
  session.tell(protocol::Say{.text = "early"});
  welcome();
  EXPECT_EQ(session.status().connection, ConnectionState::downloading);
  send_snapshot();
  EXPECT_EQ(session.status().connection, ConnectionState::playing);
  ASSERT_GE(heard.size(), 4);
  EXPECT_EQ(std::get<protocol::Hello>(heard[0]).version, 1);
  EXPECT_EQ(std::get<protocol::Hello>(heard[0]).tuning, protocol::first_release_tuning);
  EXPECT_EQ(std::get<protocol::Say>(heard[1]).text, "early");
  EXPECT_EQ(std::get<protocol::Ready>(heard[3]).match, 4);
}

TEST_F(ScriptedServer, ThatSpeaksOnlyLaterVersionsMakesThePlayerUpdate) {
  send(protocol::Challenge{.oldest = 50, .newest = 60});
  EXPECT_EQ(session.status().reason, Reason::version);
  EXPECT_THAT(session.status().message, HasSubstr("please update"));
}

TEST_F(ScriptedServer, WhoseMapDoesNotMatchItsDigestIsLeft) {
  welcome();
  send(protocol::MapPart{4, Bytes(map.size(), 7)});
  EXPECT_EQ(session.status().reason, Reason::malformed);
  EXPECT_THAT(session.status().message, HasSubstr("does not match its hash"));
}

TEST_F(ScriptedServer, ThatSendsAClientsMessageIsLeft) {
  welcome();
  send(protocol::Ready{});
  EXPECT_EQ(session.status().reason, Reason::malformed);
}

TEST_F(ScriptedServer, ThatOpensAVoteHasItCountedDown) {
  welcome();
  send(protocol::VoteStatus{.open = true, .seconds_left = 20});
  step(2.5);
  EXPECT_EQ(session.vote().seconds_left, 18);
}

TEST_F(ScriptedServer, ThatClosesWithoutAWordIsALostConnection) {
  welcome();
  server->disconnect(peer);
  step();
  EXPECT_EQ(session.status().connection, ConnectionState::ended);
  EXPECT_EQ(session.status().reason, Reason::timed_out);
}

TEST_F(ScriptedServer, IsPlayedOnWhenTheRecordingCannotBeWritten) {
  const test::ScratchFolder folder;
  session.start_recording(folder.write("not-a-folder", ""));
  welcome();
  send_snapshot();
  EXPECT_FALSE(session.recording());
  EXPECT_THAT(session.take_chat().at(0).text, HasSubstr("Recording stopped"));
  EXPECT_EQ(session.status().connection, ConnectionState::playing);
}

}  // namespace
}  // namespace rb::client
