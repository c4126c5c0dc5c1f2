#include "engine/net/socket.h"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <vector>

#include "engine/core/error.h"
#include "engine/net/enet_library.h"

namespace rb::net {

Socket::Socket(Address local, bool may_broadcast) {
  start_enet();
  descriptor_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  const ENetAddress address = to_enet(local);
  if (descriptor_ == ENET_SOCKET_NULL || enet_socket_bind(descriptor_, &address) != 0) {
    const std::string cause = std::strerror(errno);
    enet_socket_destroy(descriptor_);
    throw Error("cannot open " + address_text(local) + ": " + cause);
  }
  fcntl(descriptor_, F_SETFD, FD_CLOEXEC);
  enet_socket_set_option(descriptor_, ENET_SOCKOPT_NONBLOCK, 1);
  enet_socket_set_option(descriptor_, ENET_SOCKOPT_BROADCAST, int(may_broadcast));
}

Socket::~Socket() { enet_socket_destroy(descriptor_); }

void Socket::send(Address to, ByteSpan bytes) const { send_on_socket(descriptor_, to, bytes); }

std::optional<Datagram> Socket::receive() const {
  // ENet reports a datagram that does not fit as an error, so there is room for the largest.
  std::array<std::uint8_t, 65'536> bytes;
  ENetBuffer buffer{};
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  ENetAddress from{};
  const int size = enet_socket_receive(descriptor_, &from, &buffer, 1);
  if (size <= 0) return {};
  return Datagram{from_enet(from), {bytes.begin(), bytes.begin() + size}};
}

Address Socket::local_address() const {
  ENetAddress address{};
  enet_socket_get_address(descriptor_, &address);
  return from_enet(address);
}

// ENet's own waits last whole milliseconds, which is too coarse to keep ticks even.
void wait_readable(std::initializer_list<int> descriptors, double seconds) {
  std::vector<pollfd> watched;
  for (const int descriptor : descriptors) watched.push_back({descriptor, POLLIN, 0});
  const auto nanoseconds = std::int64_t(std::max(seconds, 0.0) * 1e9);
  const timespec timeout{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
}

}  // namespace rb::net
