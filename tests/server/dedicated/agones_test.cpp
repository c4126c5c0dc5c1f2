// The real ropeburn-server beside a mock of Agones's sidecar, on loopback.
#include "server/dedicated/agones.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <httplib.h>

#include <csignal>
#include <mutex>
#include <thread>

#include "engine/net/socket.h"
#include "game/client/session.h"
#include "tests/support/process.h"

namespace rb {
namespace {

using test::eventually;
using test::RunningServer;

/// It fails the first call to each path, as a sidecar that is still starting does.
class MockSidecar {
 public:
  explicit MockSidecar(int game_port = net::Socket({net::loopback_host}).local_address().port)
      : game_port_(game_port) {
    http_.Get("/gameserver", [this](const httplib::Request& request, httplib::Response& response) {
      const std::lock_guard lock(mutex_);
      response.status = asked_.insert(request.path).second ? 503 : 200;
      response.set_content(
          fmt::format(R"({{"object_meta":{{"name":"a"}},"status":{{"state":"{}","ports":[)"
                      R"({{"name":"other","port":1}},{{"name":"game","port":{}}}]}}}})",
                      state_, game_port_),
          "application/json");
    });
    http_.Post("/.*", [this](const httplib::Request& request, httplib::Response& response) {
      const std::lock_guard lock(mutex_);
      response.status = asked_.insert(request.path).second ? 503 : 200;
      if (response.status == 200 && request.path != "/health") calls_ += request.path;
    });
    port_ = http_.bind_to_any_port("127.0.0.1");
    thread_ = std::jthread([this] { http_.listen_after_bind(); });
    eventually([&] { return http_.is_running(); });
  }
  ~MockSidecar() { http_.stop(); }

  std::vector<std::pair<std::string, std::string>> environment() const {
    return {{"AGONES_SDK_HTTP_PORT", std::to_string(port_)}};
  }
  int game_port() const { return game_port_; }
  void allocate() {
    const std::lock_guard lock(mutex_);
    state_ = "Allocated";
  }
  /// Those that it took, but for /health.
  std::string calls() {
    const std::lock_guard lock(mutex_);
    return calls_;
  }
  bool heard_health() {
    const std::lock_guard lock(mutex_);
    return asked_.contains("/health");
  }

 private:
  int game_port_;
  int port_ = 0;
  std::mutex mutex_;
  std::string state_ = "Ready";
  std::set<std::string> asked_;
  std::string calls_;
  httplib::Server http_;
  std::jthread thread_;
};

client::Status status_on_joining(client::Session& session) {
  eventually([&] {
    session.update(net::steady_seconds(), {});
    return session.scene() != nullptr || session.status().over();
  });
  return session.status();
}

TEST(Agones, GivesThePortHearsEachStepAndThenNobodyIsAdmitted) {
  MockSidecar sidecar;
  RunningServer server({"--map", "shrine", "--fill", "0", "--agones-empty-wait", "0"},
                       sidecar.environment());
  EXPECT_EQ(server.port(), sidecar.game_port());
  EXPECT_TRUE(server.await("the default port")) << "Release 0.1's manifest needs that one too.";
  EXPECT_TRUE(server.await("told Agones /ready"));
  client::Session session({server.address(), {"a"}});
  EXPECT_FALSE(status_on_joining(session).over());
  EXPECT_TRUE(server.await("told Agones /allocate"));
  session.leave();
  EXPECT_TRUE(server.await("told Agones /shutdown"));
  client::Session late({server.address(), {"b"}});
  EXPECT_EQ(status_on_joining(late).reason, protocol::Reason::shutdown);
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(test::patience_seconds), 0);
  EXPECT_EQ(sidecar.calls(), "/ready/allocate/shutdown");
  EXPECT_TRUE(sidecar.heard_health());
}

TEST(Agones, AnAllocationFromOutsideThatNobodyJoinsIsGivenUp) {
  MockSidecar sidecar;
  RunningServer server({"--map", "shrine", "--agones-join-wait", "1"}, sidecar.environment());
  EXPECT_TRUE(server.await("told Agones /ready"));
  sidecar.allocate();
  EXPECT_TRUE(server.await("told Agones /shutdown"));
}

TEST(Agones, HearsShutdownOnSigtermAndAPortThatTheHostChoseWins) {
  MockSidecar sidecar(2);
  const int port = net::Socket({net::loopback_host}).local_address().port;
  RunningServer server({"--map", "shrine", "--port", std::to_string(port)}, sidecar.environment());
  EXPECT_EQ(server.port(), port);
  EXPECT_TRUE(server.await("told Agones /ready"));
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(test::patience_seconds), 0);
  EXPECT_EQ(sidecar.calls(), "/ready/shutdown");
}

TEST(AllocationTimer, WaitsForADroppedPlayerAndForEverWhileReady) {
  const server::Config config{.agones_join_wait = 100, .agones_empty_wait = 30};
  server::AllocationTimer timer;
  for (const auto& [allocated, humans, now] : {std::tuple{false, 0, 0},
                                               {false, 0, 5000},
                                               {true, 0, 5001},
                                               {true, 0, 5100},
                                               {true, 1, 5100},
                                               {true, 0, 5200},
                                               {true, 1, 5229},
                                               {true, 0, 5300},
                                               {true, 0, 5329}}) {
    EXPECT_FALSE(timer.is_over(config, allocated, humans, now)) << now;
  }
  EXPECT_TRUE(timer.is_over(config, true, 0, 5330));
}

}  // namespace
}  // namespace rb
