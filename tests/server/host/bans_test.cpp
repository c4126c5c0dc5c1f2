#include "server/host/bans.h"

#include <gmock/gmock.h>

#include <ctime>

#include "tests/server/host/test_server.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

TEST(Bans, SurviveARestartUntilLiftedOrOver) {
  TestServer test;
  const std::uint32_t host = test.join("pest").address.host;
  test.server->command("ban pest 2h \"quotes\" and \\");
  test.restart();
  const client::Status refused = test.join("pest", {}, host).session->status();
  EXPECT_EQ(refused.reason, protocol::Reason::banned);
  EXPECT_THAT(refused.message, HasSubstr("120 more minutes. \"quotes\" and \\"));
  const server::Bans stored(test.home.path() / "bans.toml", server::Log([](auto, auto&) {}));
  EXPECT_EQ(stored.find(host, std::time(nullptr) + 7300), nullptr);
  test.server->command("unban " + net::host_text(host));
  EXPECT_EQ(test.join("pest", {}, host).connection(), client::ConnectionState::playing);
}

server::Log unread_log() {
  return server::Log([](auto, auto&) {});
}

TEST(Bans, AreStoredAsReadableTomlWithoutThoseThatAreOver) {
  const test::ScratchFolder folder;
  const Path file = folder.write("bans.toml", "[[ban]]\naddress = '192.0.2.1'\nuntil = 50");
  server::Bans bans(file, unread_log());
  EXPECT_EQ(time_left_text(*bans.find(0xC0000201, 49), 49), "for 1 more minute");
  EXPECT_FALSE(bans.lift(0xC0000201, 50));
  bans.add({0xC0000202, 99, "first"}, 50);
  bans.add({0xC0000202, 0, "Zoë", "said \"no\""}, 50);
  EXPECT_EQ(read_file(file, 1000), R"(format = 1

[[ban]]
address = "192.0.2.2"
until = 0
name = "Zoë"
reason = "said \"no\""
)");
}

TEST(Bans, AFaultyFileIsRefusedWithItsLine) {
  const test::ScratchFolder folder;
  for (const char* entry : {"address = '192.0.2'", "address = '192.0.2.0/24'", "adress = 'x'",
                            "until = 2030-01-01\naddress = '192.0.2.1'"}) {
    const Path file = folder.write("bans.toml", std::string("[[ban]]\n") + entry);
    EXPECT_THAT(test::refusal([&] { server::Bans(file, unread_log()); }),
                HasSubstr("bans.toml:2: "));
  }
}

TEST(Bans, HoldWithAWarningWhenTheyCannotBeStored) {
  const test::ScratchFolder folder;
  std::string log;
  server::Bans bans(folder.write("file", "") / "bans.toml",
                    server::Log([&](auto, const std::string& line) { log += line; }));
  bans.add({7}, 0);
  EXPECT_NE(bans.find(7, 0), nullptr);
  EXPECT_THAT(log, HasSubstr("bans will not survive a restart"));
}

}  // namespace
}  // namespace rb
