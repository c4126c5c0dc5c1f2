#include "server/host/remote_admin.h"

#include <gmock/gmock.h>

#include <cstring>
#include <future>

#include "game/protocol/queries.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

/// A command for the server's next challenge, and the means to read its answer.
struct SealedCommand {
  SealedCommand(TestServer& test, net::Transport& asker, const std::string& password,
                const std::string& command) {
    const std::string challenge = test.ask(asker, std::string(protocol::admin_hello))
                                      .at(0)
                                      .substr(protocol::admin_challenge.size());
    net::Token salt;
    std::memcpy(salt.data(), challenge.data(), salt.size());
    std::memcpy(nonce.data(), challenge.data() + salt.size(), nonce.size());
    key = net::key_from_password(password, salt);
    datagram.append(as_text(nonce)).append(as_text(net::seal(as_bytes(command), key, nonce, 0)));
  }
  std::string open(const std::string& reply) const {
    if (!reply.starts_with(protocol::admin_answer)) return reply;
    const std::string box = reply.substr(protocol::admin_answer.size());
    return std::string(as_text(net::open_sealed(as_bytes(box), key, nonce, 1).value()).substr(1));
  }

  net::Token nonce{};
  net::Key key{};
  std::string datagram{protocol::admin_command};
};

server::Config with_passwords() {
  server::Config config = TestServer::quiet();
  config.admin_password = "admin's";
  config.moderator_password = "moderator's";
  return config;
}

TEST(RemoteAdmin, ACapturedCommandCannotBeReplayedOrAltered) {
  TestServer test(with_passwords());
  const test::Guest& guest = test.join("a");
  const auto asker = test.network.dial();
  const std::string captured = SealedCommand(test, *asker, "admin's", "say @").datagram;
  test.ask(*asker, captured, 3);
  EXPECT_THAT(test.ask(*test.network.dial(), captured), testing::IsEmpty());
  std::string altered = SealedCommand(test, *asker, "admin's", "say @").datagram;
  altered.back() ^= 1;
  EXPECT_THAT(test.ask(*asker, altered).at(0), HasSubstr("refused"));
  EXPECT_EQ(std::ranges::count(guest.heard, '@'), 1);
}

TEST(RemoteAdmin, AModeratorHasFewerRightsAndGainsNoGuessesByUsingThem) {
  server::Config config = with_passwords();
  config.moderator_commands = {"ban", "map"};
  TestServer test(config);
  const auto asker = test.network.dial();
  const auto answer = [&](const std::string& line, const char* password = "moderator's") {
    const SealedCommand command(test, *asker, password, line);
    return command.open(test.ask(*asker, command.datagram).at(0));
  };
  EXPECT_EQ(answer("ban 192.0.2.9 1w"), "banned 192.0.2.9 for 7 days");
  EXPECT_THAT(test.log(),
              testing::ContainsRegex("moderator 127.0.0.1:[0-9]+: ban 192.0.2.9 1w -> "));
  EXPECT_THAT(answer("ban 192.0.2.9 forever"), HasSubstr("for up to 7 days"));
  EXPECT_THAT(answer("ban 192.0.2.0/24"), HasSubstr("one address at a time"));
  EXPECT_THAT(answer("map /etc/hostname"), HasSubstr("no map is called"));
  EXPECT_THAT(answer("shutdown"), HasSubstr("a moderator may not"));
  for (int i = 0; i < 4; ++i) answer("status", "guess");
  EXPECT_THAT(answer("help"), testing::Not(HasSubstr("shutdown")));
  answer("status", "guess");
  EXPECT_THAT(answer("status", "guess"), HasSubstr("too many"));
}

TEST(RemoteAdmin, ASlowCommandSaysThatItIsAtWorkAndAnswersWhenDone) {
  server::Config config = with_passwords();
  config.threaded = true;
  TestServer test(config);
  const auto asker = test.network.dial();
  std::promise<void> may_read;
  test.on_configure = [&] { may_read.get_future().wait(); };
  const SealedCommand command(test, *asker, "admin's", "reload");
  EXPECT_THAT(test.ask(*asker, command.datagram, 2), testing::ElementsAre(protocol::admin_working));
  may_read.set_value();
  test.server->settle();
  EXPECT_EQ(command.open(test.ask(*asker, command.datagram).at(0)), "reloaded");
}

}  // namespace
}  // namespace rb
