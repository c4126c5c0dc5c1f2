// A whole server, which ropeburn-server and the client both run. The caller passes the time in.
#pragma once

#include <functional>
#include <vector>

#include "server/host/admission.h"
#include "server/host/listing.h"
#include "server/host/lobby.h"
#include "server/host/metrics.h"
#include "server/host/remote_admin.h"

namespace rb::server {

class Server final : private GatewayListener {
 public:
  /// `configure` is called now, and at each reload; with Config::threaded, on another thread.
  /// Throws Error when it does, or when there is no map to play.
  Server(std::function<Config()> configure, std::unique_ptr<net::Transport> transport, Log log,
         std::uint64_t seed);
  /// Takes players from several transports. The first one also answers queries.
  Server(std::function<Config()> configure, std::vector<std::unique_ptr<net::Transport>> transports,
         Log log, std::uint64_t seed);
  ~Server() override { finish_writing(); }

  /// Takes in what has arrived and plays the ticks that are due. Returns how long it may sleep.
  double update(double now);
  /// Carries out an admin command, waits for it, and returns its answer. Throws Error when it
  /// fails.
  std::string run_command(std::string_view line);
  /// Starts an admin command, and logs its answer or its error when that comes.
  void command(std::string_view line);
  /// Whether some command has yet to answer, so that another would have to wait its turn.
  bool commands_waiting() const { return admin_.busy(); }
  /// Whether a command, a map or a file is still under way. `settle` waits until none is.
  bool busy() const { return parts_.loader.busy() || parts_.disk.busy(); }
  void settle();

  /// Disconnects every player, and admits no more. The goodbyes go out during the next few updates.
  void close();
  /// The same, and `running` turns false.
  void shut_down();
  bool running() const { return running_; }
  /// Completes the replay, and waits until every file is written.
  void finish_writing();

  const Config& config() const { return parts_.config; }
  const MatchHost& match_host() const { return parts_.match_host; }
  const Metrics& metrics() const { return metrics_; }
  net::Transport& transport() const { return parts_.gateway.transport(); }

 private:
  std::optional<protocol::Disconnect> refusal(net::Address from, bool reserved) override;
  void refused(net::Address from, std::string_view name, const protocol::Disconnect& why) override;
  void ready(const ClientInfo& client) override;
  void left(const ClientInfo& client, protocol::Reason reason) override;
  void request(const ClientInfo& client, const protocol::Message& message) override;
  void datagram(net::Address from, std::string_view content) override;

  void load_identity_key();
  Outcome reload();
  void pause(bool paused);
  void play_due_ticks();
  void sync_bans_if_due();
  void update_metrics();

  std::function<Config()> configure_;
  ServerParts parts_;
  Metrics metrics_;
  Admin admin_;
  Admission admission_{parts_, metrics_};
  Lobby lobby_{parts_, admin_};
  Listing listing_{parts_};
  RemoteAdmin remote_admin_{parts_.log, parts_.gateway, admin_};
  double now_ = 0;
  std::optional<double> next_tick_at_;  ///< Empty while paused, or with no client or agent.
  double sync_bans_at_ = 0;
  double measure_at_ = 0;
  bool paused_ = false;
  bool open_ = true;
  bool running_ = true;
};

}  // namespace rb::server
