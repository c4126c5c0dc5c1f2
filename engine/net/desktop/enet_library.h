// What the sources of this folder share to call ENet. Only its tests include it too.
#pragma once

#include <enet/enet.h>

#include "engine/core/bytes.h"
#include "engine/core/error.h"
#include "engine/net/address.h"

namespace rb::net {

/// Call it before making a socket or looking up a name. Only the first call does anything.
inline void start_enet() {
  static const int status = enet_initialize();
  if (status != 0) throw Error("the network library cannot start");
}

inline ENetAddress to_enet(Address address) {
  return {ENET_HOST_TO_NET_32(std::uint32_t(address.host)), address.port};
}

inline Address from_enet(const ENetAddress& address) {
  return {ENET_NET_TO_HOST_32(address.host), address.port};
}

/// A datagram that cannot be sent is lost, as it might be on the way.
inline void send_on_socket(ENetSocket socket, Address to, ByteSpan bytes) {
  const ENetAddress address = to_enet(to);
  ENetBuffer buffer{};
  buffer.data = const_cast<std::uint8_t*>(bytes.data());
  buffer.dataLength = bytes.size();
  enet_socket_send(socket, &address, &buffer, 1);
}

}  // namespace rb::net
