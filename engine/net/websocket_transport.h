// The Transport over WebSockets, on either end and whichever library has the sockets.
//
// Each binary frame starts with the number of messages that its sender has received, in 16 bits,
// low byte first. The rest of the frame, if there is any, is one message. Those counts tell a
// sender how far behind the other side is, whatever buffers and proxies lie between.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "engine/net/transport.h"

namespace rb::net {

inline constexpr std::size_t frame_header_bytes = 2;
inline constexpr std::size_t max_frame_bytes = frame_header_bytes + max_packet_bytes;
/// The WebSocket's name, in the folder of the server's page.
inline constexpr std::string_view websocket_name = "socket";

class WebSockets {
 public:
  using Frames = std::vector<std::pair<Peer, Bytes>>;

  virtual ~WebSockets() = default;

  /// Starts connecting; `connected` or `disconnected` follows.
  virtual Peer open(Address to) = 0;
  virtual void send(Frames frames) = 0;
  /// Closes once what was sent has gone.
  virtual void close(Peer peer) = 0;
  /// The next event, without waiting. A `message` is a whole frame.
  virtual std::optional<Arrival> poll() = 0;
  virtual Address local_address() const = 0;
};

/// It has no datagrams. An unreliable message is dropped while the other side is behind.
std::unique_ptr<Transport> over_websockets(std::unique_ptr<WebSockets> sockets);

}  // namespace rb::net
