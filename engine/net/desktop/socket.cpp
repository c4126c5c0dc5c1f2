#include "engine/net/socket.h"

#include <array>

#include "engine/core/error.h"
#include "engine/net/desktop/enet_library.h"
#include "engine/net/desktop/socket_setup.h"

namespace rb::net {

Socket::Socket(Address local, bool may_broadcast) {
  start_enet();
  descriptor_ = int(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM));
  const ENetAddress address = to_enet(local);
  if (descriptor_ < 0 || enet_socket_bind(descriptor_, &address) != 0) {
    const std::string cause = last_socket_error();
    enet_socket_destroy(descriptor_);
    throw Error("cannot open " + address_text(local) + ": " + cause);
  }
  prepare_udp_socket(descriptor_);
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

}  // namespace rb::net
