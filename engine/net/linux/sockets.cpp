// The calls on sockets that ENet and Beast do not make alike on every system.
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "engine/net/desktop/socket_setup.h"
#include "engine/net/socket.h"
#include "engine/net/system_sockets.h"

namespace rb::net {
namespace {

std::uint32_t host_of(const sockaddr* address) {
  return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

}  // namespace

void prepare_udp_socket(int socket) { fcntl(socket, F_SETFD, FD_CLOEXEC); }

void prepare_listening_socket(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  fcntl(socket, F_SETFD, FD_CLOEXEC);
}

std::string last_socket_error() {
  return errno == EADDRINUSE ? "the port is in use" : std::strerror(errno);
}

// ENet's own waits last whole milliseconds, which is too coarse to keep ticks even.
void wait_readable(std::initializer_list<int> descriptors, double seconds) {
  std::vector<pollfd> watched;
  for (const int descriptor : descriptors) watched.push_back({descriptor, POLLIN, 0});
  const auto nanoseconds = std::int64_t(std::max(seconds, 0.0) * 1e9);
  const timespec timeout{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
}

std::vector<Interface> lan_interfaces() {
  std::vector<Interface> found;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return found;
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & (IFF_UP | IFF_BROADCAST)) != (IFF_UP | IFF_BROADCAST)) {
      continue;
    }
    const std::uint32_t host = host_of(entry->ifa_addr);
    found.push_back({host, host | ~host_of(entry->ifa_netmask)});
  }
  freeifaddrs(list);
  return found;
}

}  // namespace rb::net
