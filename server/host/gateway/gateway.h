// The server's connections: handshakes, map downloads, inputs and snapshots. It has no policy.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/net/transport.h"
#include "game/protocol/lobby.h"
#include "game/world/world.h"

namespace rb::server {

/// One player's stay, across map changes and rejoins. Never used twice, and never 0.
using ClientId = std::uint64_t;

struct ClientInfo {
  ClientId id = 0;
  net::Address address;
  Identity identity;  ///< As last asked for: cleaned, never nameless and never a bot.
  Seat seat = no_seat;
  bool ready = false;  ///< It has this match's map.
  /// False while its link is lost and its seat is kept for it to rejoin.
  bool linked = true;
  int ping_ms = 1;       ///< At least 1.
  double active_at = 0;  ///< When it joined, or last changed its buttons or aim.
};

struct Refusal {
  protocol::Reason reason = protocol::Reason::full;
  std::string detail;  ///< Shown after the reason's own sentence; may be empty.
};

/// The lobby. It is called only from inside Gateway::poll, and may call anything but `poll` there.
/// All text has been cleaned and cut.
class GatewayListener {
 public:
  virtual ~GatewayListener() = default;

  /// Decides on bans and room, for one whose version and password are right. Not asked of a rejoin.
  virtual std::optional<Refusal> admit(net::Address from, const Identity& identity) = 0;
  virtual void joined(ClientId /*client*/) {}
  /// It has the map: once for each match that it catches up with. Seat it now, if not before.
  virtual void ready(ClientId client) = 0;
  /// Once for each client that joined, whatever the cause, `drop` included. Free its seat.
  virtual void left(const ClientInfo& client, protocol::Reason reason) = 0;
  /// For the log: a handshake ended in a refusal.
  virtual void refused(net::Address /*from*/, protocol::Reason /*reason*/) {}

  virtual void chat(ClientId /*client*/, const std::string& /*text*/, bool /*team_only*/) {}
  virtual void side_requested(ClientId /*client*/, protocol::SideRequest /*side*/) {}
  virtual void identity_changed(ClientId /*client*/, const Identity& /*identity*/) {}
  virtual void command(ClientId /*client*/, const std::string& /*text*/) {}
  virtual void sealed(ClientId /*client*/, ByteSpan /*bytes*/) {}
  /// Connectionless, with its four leading 0xFF bytes. Limiting the replies is up to the lobby.
  virtual void datagram(net::Address /*from*/, ByteSpan /*bytes*/) {}
};

struct GatewayOptions {
  std::string name;
  std::string password;  ///< Empty for none.
};

struct SeatInput {
  Seat seat = no_seat;
  Input input;
};

struct GatewayCounters {
  net::Traffic traffic;
  std::uint64_t snapshots = 0;
  std::uint64_t inputs_applied = 0;
  std::uint64_t inputs_missed = 0;  ///< Ticks for which a seat's input had not come.
  std::uint64_t refusals = 0;
  std::uint64_t dropped_for_abuse = 0;  ///< Malformed messages or flooding.
};

/// A server's loop, with `now` from net::steady_seconds:
///
///     gateway.poll(now);
///     while (a tick is due) {
///       for (const auto& [seat, input] : gateway.take_inputs()) match.submit(seat, input);
///       match.tick();
///       gateway.publish(match.world());
///     }
///     gateway.wait(seconds until the next tick);
///
/// Clients set their clocks by the ticks, so keep them even and catch up after a late one. Calls
/// that name a client who has gone do nothing.
class Gateway {
 public:
  Gateway(std::unique_ptr<net::Transport> transport, GatewayOptions options,
          GatewayListener& listener);
  ~Gateway();

  /// For those who connect from now on.
  void set_options(GatewayOptions options);
  net::Address address() const;

  /// Takes in all that has arrived, and sends what is due.
  void poll(double now);
  /// Sends what is queued, then sleeps until a datagram comes, `other_fd` is readable, a signal is
  /// handled or the time is up. It wakes sooner while a connection needs tending.
  void wait(double seconds, int other_fd = -1);

  /// Before the first `publish`, and at every change of map or rules. Every client loses its seat
  /// and is told to load the map. The world need not outlive the call.
  void begin_match(const World& world);
  void set_seat(ClientId client, Seat seat);
  /// Once before each tick: one input for every client with a seat.
  std::span<const SeatInput> take_inputs();
  /// Once after each tick.
  void publish(const World& world);
  /// Tells clients that ticks have stopped, or go on. Keep polling meanwhile.
  void set_paused(bool paused);

  void send_chat(ClientId client, const protocol::ChatLine& line);
  void broadcast_chat(const protocol::ChatLine& line);
  /// Goes to everybody, and to those who join while it is open.
  void set_vote(const protocol::VoteStatus& vote);
  /// Throws Error above max_sealed_bytes.
  void send_sealed(ClientId client, ByteSpan bytes);
  void send_datagram(net::Address to, ByteSpan bytes);

  /// Tells the client why. It is gone at once, and `left` follows by the end of the next `poll`.
  void drop(ClientId client, protocol::Reason reason, std::string_view detail = {});
  /// Tells everybody, and waits up to a second for that to arrive. The listener is not called.
  void shut_down(std::string_view detail = {});

  /// In the order in which they joined.
  std::vector<ClientId> clients() const;
  /// Null when it has gone. Good until the next `poll` or `drop`.
  const ClientInfo* client(ClientId client) const;
  const ClientInfo* client_in(Seat seat) const;
  GatewayCounters counters() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rb::server
