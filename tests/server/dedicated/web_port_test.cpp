// The real ropeburn-server's web port.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/client/session.h"
#include "tests/support/process.h"
#include "tests/support/raw_connection.h"

namespace rb {
namespace {

using testing::HasSubstr;

class ServerWithWebPort : public testing::Test {
 protected:
  void start(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--web-port", "0", "--web-root", site.path().string(),
                                       "--map", "shrine", "--fill", "0"});
    const std::string line = server.emplace(arguments).await("serving the web on").value();
    port = std::uint16_t(std::stoi(line.substr(line.rfind(':') + 1)));
  }
  /// Returns once it plays or has been turned away.
  client::Session& join(const char* scheme, const std::string& name, const char* password = "") {
    const client::Session& session = *sessions.emplace_back(std::make_unique<client::Session>(
        client::SessionOptions{fmt::format("{}://127.0.0.1:{}/", scheme, port), {name}, password}));
    play_until([&] { return session.scene() != nullptr || session.status().over(); });
    return *sessions.back();
  }
  bool play_until(const std::function<bool()>& done) {
    return test::eventually([&] {
      for (const auto& session : sessions) session->update(net::steady_seconds(), {button::jump});
      return done();
    });
  }

  test::ScratchFolder site;
  std::optional<test::RunningServer> server;
  std::uint16_t port = 0;
  std::vector<std::unique_ptr<client::Session>> sessions;
};

TEST_F(ServerWithWebPort, SeatsWebSocketAndUdpPlayersInOneSealedMatch) {
  start({"--password", "word", "--max-players", "2", "--require-encryption"});
  EXPECT_EQ(join("ws", "guesser", "wrong").status().reason, protocol::Reason::password);
  client::Session& browser = join("ws", "Ada", "word");
  client::Session& installed = join("http", "Bo", "word");
  ASSERT_TRUE(browser.scene() != nullptr && installed.scene() != nullptr);
  EXPECT_FALSE(browser.server_key().empty());
  EXPECT_EQ(browser.server_key(), installed.server_key());
  EXPECT_EQ(join("ws", "third", "word").status().reason, protocol::Reason::full);

  browser.tell(protocol::Say{.text = "hello"});
  EXPECT_TRUE(play_until([&] {
    return std::ranges::count(installed.take_chat(), "hello", &protocol::ChatLine::text) > 0;
  }));
  server->command("ban Ada");
  EXPECT_TRUE(play_until([&] { return browser.status().over(); }));
  EXPECT_EQ(join("ws", "Ada", "word").status().reason, protocol::Reason::banned);
}

TEST_F(ServerWithWebPort, SaysThatItHasNoSiteAndKeepsItsMetricsElsewhere) {
  start({"--http-port", "0"});
  EXPECT_TRUE(server->await("has no site"));
  EXPECT_THAT(test::http_get(port, "/metrics"), testing::StartsWith("HTTP/1.1 404"));
}

TEST_F(ServerWithWebPort, TellsItsPlayersWhenItStops) {
  site.write("index.html", "the page");
  start({});
  EXPECT_THAT(test::http_get(port, "/"), HasSubstr("the page"));
  const client::Session& browser = join("ws", "Ada");
  server->command("shutdown");
  EXPECT_TRUE(play_until([&] { return browser.status().over(); }));
  EXPECT_EQ(browser.status().reason, protocol::Reason::shutdown);
}

}  // namespace
}  // namespace rb
