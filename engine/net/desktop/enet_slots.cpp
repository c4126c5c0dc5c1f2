#include "engine/net/desktop/enet_slots.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace rb::net {
namespace {

std::optional<ENetProtocolConnect> connect_request(ByteSpan datagram) {
  if (datagram.size() < sizeof(ENetProtocolHeader)) return {};
  const auto head = enet_uint16(datagram[0] << 8 | datagram[1]);
  if ((head & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID) return {};
  const bool timed = (head & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  const ByteSpan command = datagram.subspan(timed ? sizeof(ENetProtocolHeader) : sizeof head);
  ENetProtocolConnect request{};
  if (command.size() < sizeof request) return {};
  std::memcpy(&request, command.data(), sizeof request);
  if ((request.header.command & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT)
    return {};
  return request;
}

/// Whether the slot only waits for the other side to finish opening or closing.
bool may_give_way(const ENetPeer& peer) {
  return peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT ||
         peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
         peer.state == ENET_PEER_STATE_DISCONNECTING;
}

/// Since ENet sent what the other side has not answered; 0 if it has yet to send it.
enet_uint32 waited_ms(const ENetHost& host, const ENetPeer& peer) {
  const enet_uint32 since = peer.earliestTimeout != 0 ? peer.earliestTimeout : peer.lastSendTime;
  return since == 0 ? 0 : host.serviceTime - since;
}

}  // namespace

void make_room_for_connect(ENetHost& host) {
  const auto request = connect_request({host.receivedData, host.receivedDataLength});
  if (!request) return;
  const ENetAddress& from = host.receivedAddress;
  bool any_free = false;
  std::size_t from_same_host = 0;
  std::vector<ENetPeer*> waiting;
  for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
    if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
      any_free = true;
      continue;
    }
    if (may_give_way(peer)) waiting.push_back(&peer);
    if (peer.address.host != from.host) continue;
    // A request that is sent again already has its slot.
    if (peer.address.port == from.port && peer.connectID == request->connectID) return;
    ++from_same_host;
  }
  if (from_same_host >= host.duplicatePeers) {
    std::erase_if(waiting, [&](const ENetPeer* peer) { return peer->address.host != from.host; });
  } else if (any_free) {
    return;
  }
  const auto host_of = [](const ENetPeer* peer) { return peer->address.host; };
  std::ranges::sort(waiting, {}, host_of);
  const auto worst = std::ranges::max_element(waiting, {}, [&](const ENetPeer* peer) {
    return std::pair(std::ranges::equal_range(waiting, host_of(peer), {}, host_of).size(),
                     waited_ms(host, *peer));
  });
  if (worst != waiting.end()) enet_peer_reset(*worst);
}

}  // namespace rb::net
