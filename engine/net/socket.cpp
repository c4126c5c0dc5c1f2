#include "engine/net/socket.h"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "engine/core/error.h"

namespace rb::net {
namespace {

sockaddr_in native(Address address) {
  return {
      .sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {htonl(address.host)}};
}

Address ours(const sockaddr_in& address) {
  return {ntohl(address.sin_addr.s_addr), ntohs(address.sin_port)};
}

}  // namespace

Socket::Socket(Address local, bool may_broadcast)
    : descriptor_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  const int broadcast = int(may_broadcast);
  setsockopt(descriptor_, SOL_SOCKET, SO_BROADCAST, &broadcast, sizeof broadcast);
  const sockaddr_in address = native(local);
  if (bind(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    const std::string cause = std::strerror(errno);
    close(descriptor_);
    throw Error("cannot open " + address_text(local) + ": " + cause);
  }
}

Socket::~Socket() { close(descriptor_); }

void Socket::send(Address to, ByteSpan bytes) const {
  const sockaddr_in address = native(to);
  sendto(descriptor_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&address),
         sizeof address);
}

std::optional<Datagram> Socket::receive() const {
  std::array<std::uint8_t, 4096> buffer;
  sockaddr_in from{};
  socklen_t size = sizeof from;
  const ssize_t got = recvfrom(descriptor_, buffer.data(), buffer.size(), 0,
                               reinterpret_cast<sockaddr*>(&from), &size);
  if (got < 0) return {};
  return Datagram{ours(from), {buffer.begin(), buffer.begin() + got}};
}

Address Socket::local_address() const {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &size);
  return ours(address);
}

void wait_readable(std::initializer_list<int> descriptors, double seconds) {
  std::vector<pollfd> watched;
  for (const int descriptor : descriptors) watched.push_back({descriptor, POLLIN, 0});
  const auto nanoseconds = std::int64_t(std::max(seconds, 0.0) * 1e9);
  const timespec timeout{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
}

}  // namespace rb::net
