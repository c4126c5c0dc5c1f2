#include "server/host/bans.h"

#include <gmock/gmock.h>

#include <ctime>
#include <thread>

#include "engine/core/toml_limits.h"
#include "tests/server/host/test_server.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

TEST(Bans, SurviveARestartUntilLiftedOrOver) {
  TestServer test;
  const net::Host host = test.join("pest").address.host;
  test.server->command("ban pest 2h \"quotes\" and \\");
  test.restart();
  const client::Status refused = test.join("pest", {}, host).session->status();
  EXPECT_EQ(refused.reason, protocol::Reason::banned);
  EXPECT_THAT(refused.message, HasSubstr("2 hours. \"quotes\" and \\"));
  const server::Bans stored(test.home.path() / "bans.toml", server::Log([](auto, auto&) {}));
  EXPECT_EQ(stored.find(host, std::time(nullptr) + 7300), nullptr);
  test.server->command("unban " + net::host_text(host));
  EXPECT_EQ(test.join("pest", {}, host).connection(), client::ConnectionState::playing);
}

TEST(Bans, OfIpv6CoverTheWholeNetworkAndNoIpv4Address) {
  TestServer test;
  const auto reason_for = [&](const std::string& address) {
    return test.join("a", {}, net::parse_host(address).value()).session->status().reason;
  };
  test.join("pest", {}, net::parse_host("2001:db8:1:2::7").value());
  EXPECT_THAT(test.server->run_command("ban pest"), HasSubstr("2001:db8:1:2::/64"));
  test.server->run_command("ban 2001:DB8:F00::/40");
  test.restart();
  EXPECT_EQ(reason_for("2001:db8:1:2:ffff::1"), protocol::Reason::banned);
  EXPECT_EQ(reason_for("2001:db8:fab::1"), protocol::Reason::banned);
  EXPECT_EQ(reason_for("2001:db8:1:3::7"), protocol::Reason::none);
  EXPECT_EQ(reason_for("0.1.0.2"), protocol::Reason::none);
  test.server->run_command("unban [2001:db8:1:2::]:5000");
  EXPECT_EQ(reason_for("2001:db8:1:2::7"), protocol::Reason::none);
}

server::Log unread_log() {
  return server::Log([](auto, auto&) {});
}

TEST(Bans, AreStoredAsReadableTomlWithoutThoseThatAreOver) {
  const test::ScratchFolder folder;
  const Path file =
      folder.write("bans.toml", "format = 1\n\n[[ban]]\naddress = '192.0.2.1'\nuntil = 50");
  server::Bans bans(file, unread_log());
  EXPECT_NE(bans.find(0xC0000201, 49), nullptr);
  bans.change({{{0xC0000202}, 99, "first"}});
  bans.change({{{0xC0000202}, 0, "Zoë", "said \"no\""}});
  Worker(false).post(bans.sync(50));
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
  for (const char* entry : {"address = '192.0.2'", "address = '192.0.2.0/33'", "adress = 'x'",
                            "until = 2030-01-01\naddress = '192.0.2.1'"}) {
    const Path file = folder.write("bans.toml", std::string("[[ban]]\n") + entry);
    EXPECT_THAT(test::refusal([&] { server::Bans(file, unread_log()); }),
                HasSubstr("bans.toml:2: "));
  }
}

TEST(Bans, LastAsLongAsWasTypedAndAreNeverShortenedByAnother) {
  TestServer test;
  for (const auto& [typed, length] : {std::pair{"", "for 30 minutes"},
                                      {"90", "for 1 hour 30 minutes"},
                                      {"1d12h", "for 1 day 12 hours"},
                                      {"7 days", "for 7 days"},
                                      {"permanent", "for ever"}}) {
    test.command(std::string("ban 192.0.2.9 ") + typed + " spam");
    EXPECT_THAT(test.command("ban 192.0.2.9 1m"), HasSubstr("stays banned"));
    EXPECT_EQ(test.command("bans"), std::string("1 bans\n192.0.2.9 ") + length + ":  spam\n");
  }
}

TEST(Bans, OfARangeCoverAllOfItAndNoMore) {
  TestServer test;
  const test::Guest& inside = test.join("a", {}, 0xC00002FF);
  EXPECT_EQ(test.command("ban 192.0.2.77/24 1w"), "banned 192.0.2.0/24 for 7 days\n");
  EXPECT_EQ(test.join("b", {}, 0xC0000300).connection(), client::ConnectionState::playing);
  EXPECT_EQ(inside.session->status().reason, protocol::Reason::banned);
  test.restart();
  EXPECT_EQ(test.join("c", {}, 0xC0000200).session->status().reason, protocol::Reason::banned);
  EXPECT_THAT(test.command("unban 192.0.2.5"), HasSubstr("the ban of 192.0.2.0/24 covers it"));
  EXPECT_THAT(test.command("bans 192.0.2.5"), HasSubstr("1 bans"));
  EXPECT_THAT(test.command("bans 192.0.3.5"), HasSubstr("0 bans"));
  EXPECT_EQ(test.command("unban 192.0.2.*"), "unbanned 192.0.2.0/24\n");
}

TEST(Bans, OfServersThatShareAFileAreAllKept) {
  const test::ScratchFolder folder;
  const Path file = folder.path() / "bans.toml";
  const auto ban_ten = [&](std::uint32_t first) {
    server::Bans bans(file, unread_log());
    for (net::Host host = first; host < first + 10; ++host) {
      bans.change({{{host}}});
      Worker(false).post(bans.sync(0));
    }
  };
  std::thread other(ban_ten, 100);
  ban_ten(200);
  other.join();
  EXPECT_EQ(server::read_ban_file(file).size(), 20);
}

TEST(Bans, AddedByHandTakeEffectAndKeepTheirComments) {
  TestServer test;
  const test::Guest& guest = test.join("a");
  const std::string kept = "# Ours\n\n# A cheat\n[[ban]]\naddress = '192.0.2.1'  # again\n";
  const Path file = test.home.write("bans.toml", kept + "\n# Gone\n[[ban]]\naddress = '10.0.0.1'");
  test.run(2.5);
  EXPECT_EQ(guest.session->status().reason, protocol::Reason::banned);
  for (const char* line : {"reload", "ban 10.0.0.2", "unban 10.0.0.1"}) test.command(line);
  EXPECT_THAT(read_file(file, 4096),
              testing::StartsWith(kept + "\n[[ban]]\naddress = \"10.0.0.2\""));
}

TEST(Bans, ThatCannotBeSavedHoldAreToldToTheAdminAndAreSavedLater) {
  TestServer test;
  const Path file = test.home.write("bans.toml", "[[ban");
  EXPECT_THAT(test::refusal([&] { test.server->run_command("ban 192.0.2.1"); }),
              testing::ContainsRegex("banned 192.0.2.1 .* not saved.*bans.toml:1"));
  EXPECT_EQ(read_file(file, 100), "[[ban");
  EXPECT_THAT(test.command("status"), HasSubstr("warning: bans: "));
  EXPECT_EQ(test.join("a").session->status().reason, protocol::Reason::banned);
  test.home.write("bans.toml", "ban = [{ address = '10.0.0.1' }]");
  test.run(16);
  EXPECT_EQ(server::read_ban_file(file).size(), 2);
}

TEST(Bans, NeverMakeTheirFileTooLargeToRead) {
  const test::ScratchFolder folder;
  const Path file = folder.write("bans.toml", "#" + std::string(max_toml_bytes - 20, '.') + "\n");
  const std::vector<server::BanChange> changes{{{{7}}}};
  EXPECT_THAT(test::refusal([&] { server::change_ban_file(file, changes, 0); }),
              HasSubstr("would pass its limit"));
  EXPECT_TRUE(server::read_ban_file(file).empty());
}

}  // namespace
}  // namespace rb
