// Serves the browser's game over HTTP, and takes its players over WebSockets, on one TCP port.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/core/files.h"
#include "engine/net/transport.h"

namespace rb::net {

/// Every answer has the match's UDP port in this header. It also tells the page that a game's
/// server sent it, and not a static host.
inline constexpr std::string_view game_port_header = "Ropeburn-Port";

namespace web_limits {
inline constexpr std::size_t request_bytes = 8192;
inline constexpr double request_seconds = 10;
inline constexpr double download_seconds = 300;
inline constexpr int requests_per_connection = 100;
/// Past this, the oldest connection of the address that has the most gives way.
inline constexpr std::size_t connections = 256;
inline constexpr std::size_t websockets = 256;
inline constexpr double frames_per_second = 1000;
inline constexpr std::size_t site_files = 1000;
}  // namespace web_limits

struct WebOptions {
  /// An IPv4 or IPv6 address, or a name. 0.0.0.0 and 127.0.0.1 take in their IPv6 counterparts.
  std::string bind;
  std::uint16_t port = 0;  ///< 0 picks a free one.
  /// Only the files that are in this folder at the start are served.
  Path site;
  std::uint16_t game_port = 0;
  /// Whose X-Forwarded-For is believed. It is called on the server's own thread.
  std::function<bool(Host)> is_proxy = [](Host) { return false; };
  double request_seconds = web_limits::request_seconds;
};

/// Where `tools/build --web` and the packages put the site.
Path shipped_site();
bool has_site(const Path& folder);

/// Sockets and files are handled on a thread of its own. Throws Error, as for a port in use.
std::unique_ptr<Transport> listen_web(const WebOptions& options);

}  // namespace rb::net
