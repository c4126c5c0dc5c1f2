#include "game/main/server_launcher.h"

#include <chrono>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/crypto.h"
#include "engine/net/memory_network.h"
#include "game/protocol/queries.h"
#include "server/host/server.h"

namespace rb::app {
namespace {

constexpr net::Address memory_address{net::loopback_host, protocol::default_port};
/// How long a stopping server keeps resending its goodbye to other players.
constexpr double goodbye_seconds = 0.5;

server::Config match_config(server::Config config, const MatchSetup& setup,
                            const std::optional<Hosting>& hosting) {
  config.map = setup.map;
  config.mode = setup.mode;
  config.fill = setup.bots > 0 ? setup.bots + 1 : 0;
  config.skill = setup.skill;
  config.instagib = setup.instagib;
  config.friendly_fire = setup.friendly_fire;
  config.time_limit = setup.minutes * 60;
  if (setup.score_limit > 0) config.score_limit = setup.score_limit;
  if (hosting) {
    config.name = clean_text(hosting->name, protocol::max_server_name_bytes);
    config.password = hosting->password;
    config.max_players = hosting->max_players;
  } else {
    config.name = "Local match";
    config.idle_limit = 0;
    config.is_private = true;
  }
  return config;
}

/// Listens on the first free port of those that a search of the LAN asks, or else on any port.
std::unique_ptr<net::Transport> listen_on_lan(const server::Config& config) {
  const std::uint32_t host = net::resolve({config.bind, 0}).host;
  for (int port = config.port; port < config.port + protocol::lan_ports; ++port) {
    try {
      return net::listen_udp({host, std::uint16_t(port)});
    } catch (const Error&) {
      continue;
    }
  }
  return net::listen_udp({host, 0});
}

/// Tells any other players that the match is over. `now` is the time of the last update.
void say_goodbye(server::Server& running, double now) {
  const bool others = running.metrics().humans > 1;
  running.shut_down();
  const double began = net::steady_seconds();
  for (double passed = 0; others && passed < goodbye_seconds;
       passed = net::steady_seconds() - began) {
    running.transport().wait(running.update(now + passed), -1);
  }
}

class InProcessServer final : public LocalServer {
 public:
  InProcessServer(const server::Config& config, bool hosted, const server::Log& log,
                  std::vector<std::future<void>>& stopping)
      : stopping_(stopping) {
    std::vector<std::unique_ptr<net::Transport>> transports;
    if (hosted) {
      transports.push_back(listen_on_lan(config));
      hosted_port_ = transports.back()->local_address().port;
    }
    transports.push_back(network_.listen(memory_address));
    server_ = std::make_unique<server::Server>([config] { return config; }, std::move(transports),
                                               log, net::random_number());
  }

  ~InProcessServer() override {
    stopping_.push_back(
        std::async(std::launch::async, [left = std::move(server_), now = now_]() mutable {
          const std::unique_ptr<server::Server> destroyed_here = std::move(left);
          say_goodbye(*destroyed_here, now);
        }));
  }

  void update(double now) override { server_->update(now_ = now); }
  std::string command(std::string_view line) override { return server_->run_command(line); }
  std::unique_ptr<net::Transport> dial(const net::Conditions& conditions) override {
    return network_.dial(conditions);
  }
  net::Address address() const override { return memory_address; }
  std::optional<std::uint16_t> hosted_port() const override { return hosted_port_; }

 private:
  std::vector<std::future<void>>& stopping_;
  net::MemoryNetwork network_{net::random_number()};
  std::optional<std::uint16_t> hosted_port_;
  std::unique_ptr<server::Server> server_;
  double now_ = 0;
};

}  // namespace

std::unique_ptr<LocalServer> ServerLauncher::start(const MatchSetup& setup,
                                                   const std::optional<Hosting>& hosting) {
  std::erase_if(stopping_, [](const std::future<void>& stopped) {
    return stopped.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  return std::make_unique<InProcessServer>(match_config(defaults_, setup, hosting),
                                           hosting.has_value(), log_, stopping_);
}

}  // namespace rb::app
