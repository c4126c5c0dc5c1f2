// The server's connections: handshakes, map downloads, inputs and snapshots.
#pragma once

#include <map>

#include "engine/core/rate_limit.h"
#include "engine/net/sealed_transport.h"
#include "game/world/race_run.h"
#include "game/world/world.h"
#include "server/host/gateway/input_queue.h"
#include "server/host/gateway/password_guard.h"
#include "server/host/gateway/told_projectiles.h"

namespace rb::server {

/// Names one player's session, across map changes and rejoins. Never used twice, and never 0.
using ClientId = std::uint64_t;

struct ClientInfo {
  ClientId id = 0;
  net::Address address;
  Identity identity;  ///< As last asked for: cleaned, and never a bot.
  Seat seat = no_seat;
  int ping_ms = 1;       ///< At least 1.
  double active_at = 0;  ///< When it joined, or last changed its buttons or aim.
  bool sealed = false;   ///< Whether its traffic is encrypted.
  bool loaded = false;   ///< Whether it has ever finished loading a map.
  protocol::Version version = protocol::oldest_version;
};

/// The lobby. It is called only from inside Gateway::poll, and may call anything but `poll` there.
/// All text has been cleaned and cut.
class GatewayListener {
 public:
  GatewayListener() = default;
  GatewayListener(const GatewayListener&) = delete;
  GatewayListener& operator=(const GatewayListener&) = delete;
  virtual ~GatewayListener() = default;

  /// Decides on bans and room, for one whose version and password are right. Not asked of a rejoin.
  /// `reserved` is whether it gave the password for reserved seats.
  virtual std::optional<protocol::Disconnect> refusal(net::Address from, bool reserved) = 0;
  /// Every Hello that is turned away, whoever decided it.
  virtual void refused(net::Address /*from*/, std::string_view /*name*/,
                       const protocol::Disconnect& /*why*/) {}
  /// It has the map: once for each match that it catches up with, and again after a rejoin.
  virtual void ready(const ClientInfo& client) = 0;
  /// Once for each client that was let in, whatever the cause, `drop` included.
  virtual void left(const ClientInfo& client, protocol::Reason reason) = 0;
  /// A Say, ChangeSide, Identity, LobbyCommand, EmoteRequest or NextMatchChoice.
  virtual void request(const ClientInfo& client, const protocol::Message& message) = 0;
  /// Connectionless, without its mark. Limiting the replies is up to the lobby.
  virtual void datagram(net::Address from, std::string_view content) = 0;
};

struct GatewayOptions {
  std::string name;
  std::string password;           ///< Empty for none.
  std::string reserved_password;  ///< Serves as the password too. Empty for none.
  bool require_encryption = false;
  int max_per_address = 4;  ///< Clients from one address other than loopback; 0 for any number.
  int load_limit = 30;  ///< Seconds to load a map, and one more for each 16 kB of it; 0 for any.
};

/// A server's loop polls, then for each tick that is due submits `take_inputs`, ticks and
/// publishes, and then waits. Clients set their clocks by the ticks, so keep them even. Calls that
/// name a client who has gone do nothing.
class Gateway {
 public:
  Gateway(std::unique_ptr<net::Transport> transport, GatewayListener& listener);

  /// For those who connect from now on.
  void set_options(GatewayOptions options) { options_ = std::move(options); }
  /// Until this is called, the server has a key that lasts only as long as it runs.
  void set_identity(const net::KeyPair& identity);
  /// Of the identity key, as players are shown it.
  const std::string& fingerprint() const { return fingerprint_; }
  net::Transport& transport() const { return *transport_; }

  /// Takes in all that has arrived, and sends what is due.
  void poll(double now);

  /// Before the first `publish`, and at every change of map or rules. Every client loses its seat
  /// and is told to load the map, or is dropped if its version cannot express the match.
  /// `art_bundle` is the map's own art, which clients of version 2 and later may download.
  /// `encoded_map` saves encoding the world's map here, which is slow for a large one.
  void begin_match(const World& world, Bytes art_bundle = {}, Bytes encoded_map = {});
  /// The lowest version of the protocol that can play the current match.
  protocol::Version needed_version() const { return needed_version_; }
  void set_seat(ClientId client, Seat seat);
  /// Once before each tick: one input for every client with a seat.
  std::vector<std::pair<Seat, Input>> take_inputs();
  /// Once after each tick.
  void publish(const World& world);

  /// A message that is newer than the client's version is not sent.
  void send(ClientId client, protocol::Message message);
  void broadcast(const protocol::Message& message);
  void send_datagram(net::Address to, std::string_view content);

  /// Tells the client why. It is gone at once, and `left` follows by the end of the next `poll`.
  void drop(ClientId client, const protocol::Disconnect& goodbye);

  /// In the order in which they joined.
  std::vector<ClientInfo> clients() const;
  std::size_t client_count() const { return clients_.size(); }
  /// Null when it has gone. Good until the next `poll` or `drop`.
  const ClientInfo* client(ClientId client) const;

 private:
  struct Link {
    net::Address from;
    protocol::Token nonce;
    double opened_at = 0;
    ClientId client = 0;  ///< 0 until it has been let in.
    protocol::Version version = protocol::oldest_version;
    RateLimit requests{20, 60};
    RateLimit inputs{240, 240};
  };
  struct Client : ClientInfo {
    net::Peer peer = 0;
    protocol::Token token{};
    double loading_since = 0;
    std::optional<std::size_t> downloaded;  ///< Bytes sent, once it has asked.
    std::optional<std::size_t> art_downloaded;
    std::optional<protocol::SnapshotSender> snapshots;  ///< Once it has the map.
    ToldProjectiles projectiles;
    InputQueue inputs;
    RunRecorder runs;
    protocol::Watch watch;
    std::optional<double> smooth_ping_ms;
  };
  struct PasswordCheck {
    std::optional<protocol::Disconnect> refusal;
    bool reserved = false;
  };
  struct SharedSnapshot {
    Tick tick = never;
    std::optional<protocol::SnapshotState> packed;
  };

  static protocol::Disconnect please_update();

  void take(const net::Arrival& arrival);
  void open_link(net::Peer peer, net::Address from);
  void close_overdue();
  std::optional<protocol::Disconnect> overdue(net::Peer peer, const Link& link) const;
  void take_message(net::Peer peer, Link& link, const protocol::Message& message);
  void take_inputs(Client& client, const protocol::Inputs& inputs);
  std::optional<protocol::Disconnect> incompatibility(const protocol::Hello& hello) const;
  PasswordCheck check_password(const Link& link, const protocol::Hello& hello,
                               const std::optional<net::Seal>& seal, bool rejoining);
  std::optional<protocol::Disconnect> check_address(net::Host host, ClientId rejoining) const;
  void greet(net::Peer peer, Link& link, const protocol::Hello& hello);
  void close(net::Peer peer, const protocol::Disconnect& goodbye);
  void announce_match(Client& client);
  template <class Part>
  void send_parts(const Client& client, ByteSpan whole, std::optional<std::size_t>& sent,
                  std::size_t in_flight);
  void send_downloads(Client& client);
  void send_finished_run(Client& client, const World& world);
  const protocol::SnapshotState& shared_snapshot(const WorldState& state,
                                                 protocol::Version version);

  std::unique_ptr<net::SealedTransport> transport_;
  GatewayListener& listener_;
  GatewayOptions options_;
  std::string fingerprint_;
  PasswordGuard password_guard_;
  std::map<net::Peer, Link> links_;
  std::map<ClientId, Client> clients_;
  std::vector<std::pair<ClientInfo, protocol::Reason>> departed_;
  ClientId last_client_ = 0;
  double now_ = 0;
  double next_sweep_at_ = 0;  ///< For links that are overdue.

  std::shared_ptr<const Terrain> terrain_;
  protocol::MatchStart match_;
  Bytes map_;
  Bytes art_;
  Tick tick_ = 0;
  protocol::Version needed_version_ = protocol::oldest_version;
  std::vector<Projectile> last_projectiles_;  ///< Of the tick last published.
  /// By version: the latest state as it was packed for all the clients that speak it.
  std::map<protocol::Version, SharedSnapshot> shared_snapshots_;
};

}  // namespace rb::server
