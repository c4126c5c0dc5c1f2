// Connections and connectionless datagrams on one port, over ENet, WebSockets or memory.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/core/bytes.h"
#include "engine/net/endpoint.h"

namespace rb::net {

/// Seconds on a clock that never goes back. Everything here takes its `now` from the caller.
double steady_seconds();

/// One connection. A transport never uses a number twice.
using Peer = std::uint64_t;

inline constexpr std::size_t max_message_bytes = 1200;
/// What a transport must carry in one piece: a message, and room for a layer that seals it.
inline constexpr std::size_t max_packet_bytes = max_message_bytes + 32;
/// What a connectionless datagram starts with, as in Quake 3.
inline constexpr std::string_view connectionless_mark = "\xFF\xFF\xFF\xFF";

enum class Delivery : std::uint8_t {
  reliable,    ///< Once and in order.
  unreliable,  ///< At most once, in any order.
};

struct Arrival {
  enum class Kind : std::uint8_t {
    connected,
    disconnected,  ///< Closed by the other side, timed out, or never answered.
    message,
    datagram,  ///< Connectionless: it starts with four 0xFF bytes, which `bytes` includes.
  };
  Kind kind = Kind::message;
  Peer peer = 0;
  Address from;
  Bytes bytes;
};

/// UDP or WebSocket payload, the transport's own headers included.
struct Traffic {
  std::uint64_t bytes_in = 0;
  std::uint64_t bytes_out = 0;
  std::uint64_t packets_in = 0;
  std::uint64_t packets_out = 0;
};

/// A bad network to simulate, applied to each direction.
struct Conditions {
  double delay_ms = 0;
  double jitter_ms = 0;  ///< Each datagram takes up to this much longer, evenly spread.
  double loss_percent = 0;

  bool perfect() const { return delay_ms <= 0 && jitter_ms <= 0 && loss_percent <= 0; }
};

class Transport {
 public:
  virtual ~Transport() = default;

  /// Starts connecting; `connected` or `disconnected` follows.
  virtual Peer connect(Address to) = 0;
  /// Closes once what was sent has arrived. No more arrivals come from the peer.
  virtual void disconnect(Peer peer) = 0;
  /// Queues at most max_message_bytes. An unknown peer is ignored.
  virtual void send(Peer peer, Delivery delivery, ByteSpan bytes) = 0;
  /// Reliable messages that the peer has not yet acknowledged.
  virtual std::size_t backlog(Peer peer) const = 0;
  virtual void send_datagram(Address to, ByteSpan bytes) = 0;

  /// The next thing that arrived, without waiting.
  virtual std::optional<Arrival> poll(double now) = 0;
  /// Puts what is queued on the wire.
  virtual void flush(double now) = 0;
  /// Sleeps until something arrives, `other_fd` (unless -1) is readable, a signal is handled or the
  /// time is up. A busy transport may sleep a few milliseconds past an arrival.
  virtual void wait(double seconds, int other_fd) = 0;
  /// How often it must be polled by a caller that waits on something else.
  virtual double poll_interval() const { return 0.01; }

  virtual Address local_address() const = 0;
  virtual Traffic traffic() const = 0;
};

/// Accepts connections on UDP; port 0 picks a free one. Throws Error, as for a port in use.
std::unique_ptr<Transport> listen_udp(Address address, int max_peers = 160);
/// Makes one connection on UDP. The conditions act on the datagrams beneath ENet.
std::unique_ptr<Transport> dial_udp(const Conditions& conditions = {});
/// The same, or a WebSocket for a ws: link and in a browser, on which conditions have no effect.
/// Throws Error when this system cannot reach such a server.
std::unique_ptr<Transport> dial(const Endpoint& server, const Conditions& conditions = {});

}  // namespace rb::net
