// A whole server, with no clock or thread of its own. ropeburn-server and the client both run it.
#pragma once

#include <functional>
#include <vector>

#include "server/host/listing.h"
#include "server/host/lobby.h"
#include "server/host/metrics.h"
#include "server/host/remote_admin.h"

namespace rb::server {

class Server final : private GatewayListener {
 public:
  /// `configure` is called now and at each reload. Throws Error when it does, or when there is no
  /// map to play.
  Server(std::function<Config()> configure, std::unique_ptr<net::Transport> transport, Log log,
         std::uint64_t seed);
  /// Takes players from several transports. The first one also answers queries.
  Server(std::function<Config()> configure, std::vector<std::unique_ptr<net::Transport>> transports,
         Log log, std::uint64_t seed);

  /// Takes in what has arrived and plays the ticks that are due. Returns how long it may sleep.
  double update(double now);
  /// Carries out an admin command, and returns its answer. Throws Error when it cannot.
  std::string run_command(std::string_view line) { return admin_.run(line); }
  /// Carries out an admin command, and logs its answer or its error.
  void command(std::string_view line);
  /// Disconnects every player. The goodbyes go out during the next few updates.
  void shut_down();
  bool running() const { return running_; }

  const Config& config() const { return config_; }
  const MatchHost& match_host() const { return match_host_; }
  const Metrics& metrics() const { return metrics_; }
  net::Transport& transport() const { return gateway_.transport(); }

 private:
  std::optional<protocol::Disconnect> refusal(net::Address from, bool reserved) override;
  void ready(const ClientInfo& client) override;
  void left(const ClientInfo& client, protocol::Reason reason) override;
  void request(const ClientInfo& client, const protocol::Message& message) override;
  void datagram(net::Address from, std::string_view content) override;

  void apply_config();
  void reload();
  void pause(bool paused);
  void play_due_ticks();

  std::function<Config()> configure_;
  Config config_;
  Log log_;
  Gateway gateway_;
  MatchHost match_host_;
  Admin admin_;
  Lobby lobby_;
  Listing listing_;
  RemoteAdmin remote_admin_;
  Metrics metrics_;
  double now_ = 0;
  std::optional<double> next_tick_at_;  ///< Empty while paused, or with no client or agent.
  bool paused_ = false;
  bool running_ = true;
};

}  // namespace rb::server
