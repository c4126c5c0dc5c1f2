// The Transport that uses ENet over UDP.
#include <algorithm>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "engine/core/error.h"
#include "engine/net/crypto.h"
#include "engine/net/desktop/enet_library.h"
#include "engine/net/desktop/enet_slots.h"
#include "engine/net/desktop/socket_setup.h"
#include "engine/net/link_simulator.h"
#include "engine/net/socket.h"

namespace rb::net {
namespace {

constexpr enet_uint32 timeout_ms = 15'000;
/// ENet doubles the wait after each loss without end, which on a bad link stalls for a minute.
constexpr enet_uint32 longest_resend_ms = 900;
constexpr std::size_t most_waiting_bytes = 1 << 18;
constexpr std::size_t most_datagrams_waiting = 256;
/// Waking for each input costs a busy server more than its match does, and inputs wait for the next
/// tick in any case. So what arrives within this time of a message is read together.
constexpr double batching_seconds = 0.005;
/// A whole lobby may play from behind one router.
constexpr std::size_t most_peers_per_host = 96;

/// ENet times its resends and timeouts by the system clock, which may be stepped. This puts its
/// clock back on the steady one, and so comes before every call that reads it.
void steady_enet_clock() {
  constexpr std::int32_t tolerance_ms = 20;
  static const double start = steady_seconds() - 1;
  const auto steady = enet_uint32(std::uint64_t((steady_seconds() - start) * 1000));
  const auto error = std::int32_t(enet_time_get() - steady);
  if (error < -tolerance_ms || error > tolerance_ms) enet_time_set(steady);
}

/// A local proxy between ENet and the server, which delays and drops datagrams on purpose.
class Relay {
 public:
  Relay(const Conditions& conditions, Address server)
      : conditions_(conditions),
        server_(server),
        outer_({server.host == loopback_host ? loopback_host : any_host}) {}

  Address address() const { return inner_.local_address(); }

  void pump(double now) {
    while (auto datagram = inner_.receive()) {
      client_ = datagram->from;
      up_.send(std::move(datagram->bytes), conditions_, now);
    }
    while (auto datagram = outer_.receive()) {
      if (datagram->from == server_) down_.send(std::move(datagram->bytes), conditions_, now);
    }
    while (const auto bytes = up_.receive(now)) outer_.send(server_, *bytes);
    while (const auto bytes = down_.receive(now)) inner_.send(client_, *bytes);
  }

 private:
  Conditions conditions_;
  Address server_;
  Address client_;
  Socket inner_{{loopback_host}};
  Socket outer_;
  LinkSimulator<Bytes> up_{random_number()};
  LinkSimulator<Bytes> down_{random_number()};
};

class EnetTransport final : public Transport {
 public:
  EnetTransport(const Address* listen_on, int max_peers, const Conditions& conditions)
      : conditions_(conditions), backlogs_(max_peers) {
    start_enet();
    const ENetAddress address = to_enet(listen_on != nullptr ? *listen_on : Address{});
    host_ = enet_host_create(listen_on != nullptr ? &address : nullptr, max_peers, 1, 0, 0);
    if (host_ == nullptr) {
      const std::string cause = last_socket_error();
      throw Error("cannot listen on " + address_text(from_enet(address)) + ": " + cause);
    }
    prepare_udp_socket(int(host_->socket));
    host_->maximumPacketSize = max_packet_bytes;
    host_->maximumWaitingData = most_waiting_bytes;
    host_->duplicatePeers = most_peers_per_host;
    host_->intercept = &intercept;
  }

  ~EnetTransport() override { enet_host_destroy(host_); }

  Peer connect(Address to) override {
    if (!conditions_.perfect()) to = relay_.emplace(conditions_, to).address();
    const ENetAddress address = to_enet(to);
    ENetPeer* peer = enet_host_connect(host_, &address, 1, 0);
    if (peer == nullptr) throw Error("there is no room for another connection");
    enet_peer_timeout(peer, 0, timeout_ms, timeout_ms);
    return add_peer(peer);
  }

  void disconnect(Peer peer) override {
    ENetPeer* link = find(peer);
    if (link == nullptr) return;
    peers_.erase(peer);
    steady_enet_clock();
    enet_peer_disconnect_later(link, 0);
  }

  void send(Peer peer, Delivery delivery, ByteSpan bytes) override {
    ENetPeer* link = find(peer);
    if (link == nullptr) return;
    ENetPacket* packet = enet_packet_create(
        bytes.data(), bytes.size(),
        delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (delivery == Delivery::reliable) count_until_freed(*packet, backlogs_[slot_of(link)]);
    if (enet_peer_send(link, 0, packet) != 0) enet_packet_destroy(packet);
  }

  std::size_t backlog(Peer peer) const override {
    ENetPeer* link = find(peer);
    return link == nullptr ? 0 : backlogs_[slot_of(link)];
  }

  void send_datagram(Address to, ByteSpan bytes) override {
    send_on_socket(host_->socket, to, bytes);
    traffic_.bytes_out += bytes.size();
    ++traffic_.packets_out;
  }

  std::optional<Arrival> poll(double now) override {
    if (relay_) relay_->pump(now);
    serviced = this;
    ENetEvent event;
    // A result of -1 means an oversized datagram. It is dropped, and the next poll goes on.
    while (datagrams_.empty() && (enet_host_check_events(host_, &event) > 0 || service(event))) {
      if (auto arrival = arrival_of(event)) return arrival;
    }
    if (datagrams_.empty()) return {};
    Arrival arrival = std::move(datagrams_.front());
    datagrams_.pop_front();
    return arrival;
  }

  void flush(double now) override {
    for (const auto& [number, link] : peers_) cap_resend_waits(*link);
    steady_enet_clock();
    enet_host_flush(host_);
    if (relay_) relay_->pump(now);
    traffic_.bytes_in += std::exchange(host_->totalReceivedData, 0);
    traffic_.bytes_out += std::exchange(host_->totalSentData, 0);
    traffic_.packets_in += std::exchange(host_->totalReceivedPackets, 0);
    traffic_.packets_out += std::exchange(host_->totalSentPackets, 0);
  }

  void wait(double seconds, int other_fd) override {
    const bool any_peer =
        std::any_of(host_->peers, host_->peers + host_->peerCount,
                    [](auto& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; });
    const double longest = relay_ ? 0.001 : any_peer ? 0.05 : seconds;
    seconds = std::min(seconds, longest);
    if (std::exchange(heard_, false) && peers_.size() > 1) {
      wait_readable({other_fd}, std::min(seconds, batching_seconds));
    } else {
      wait_readable({int(host_->socket), other_fd}, seconds);
    }
  }

  Address local_address() const override { return from_enet(host_->address); }
  Traffic traffic() const override { return traffic_; }

 private:
  /// The transport being polled on this thread, since ENet's intercept has no user pointer.
  static inline thread_local EnetTransport* serviced = nullptr;

  bool service(ENetEvent& event) {
    steady_enet_clock();
    return enet_host_service(host_, &event, 0) > 0;
  }

  static int intercept(ENetHost* host, ENetEvent* /*event*/) {
    const ByteSpan bytes(host->receivedData, host->receivedDataLength);
    if (!as_text(bytes).starts_with(connectionless_mark)) {
      make_room_for_connect(*host);
      return 0;
    }
    if (serviced->datagrams_.size() < most_datagrams_waiting) {
      serviced->datagrams_.push_back({Arrival::Kind::datagram,
                                      0,
                                      from_enet(host->receivedAddress),
                                      {bytes.begin(), bytes.end()}});
    }
    return 1;
  }

  /// ENet frees a reliable packet once it is acknowledged or its connection ends. Counting by that
  /// does not depend on ENet's queues, which differ between its releases.
  static void count_until_freed(ENetPacket& packet, std::size_t& count) {
    ++count;
    packet.userData = &count;
    packet.freeCallback = [](ENetPacket* freed) { --*static_cast<std::size_t*>(freed->userData); };
  }

  std::size_t slot_of(const ENetPeer* link) const { return std::size_t(link - host_->peers); }

  static void cap_resend_waits(ENetPeer& link) {
    ENetList* sent = &link.sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = at->next) {
      auto* command = reinterpret_cast<ENetOutgoingCommand*>(at);
      if (command->roundTripTimeout <= longest_resend_ms) continue;
      command->roundTripTimeout = longest_resend_ms;
      link.nextTimeout = command->sentTime;
    }
  }

  Peer add_peer(ENetPeer* link) {
    // The slot may be that of a connection which was reset with no disconnect event.
    std::erase_if(peers_, [&](const auto& entry) { return entry.second == link; });
    peers_[++last_peer_] = link;
    return last_peer_;
  }

  ENetPeer* find(Peer peer) const {
    const auto found = peers_.find(peer);
    return found == peers_.end() ? nullptr : found->second;
  }

  std::optional<Arrival> arrival_of(const ENetEvent& event) {
    const auto known =
        std::ranges::find_if(peers_, [&](auto& entry) { return entry.second == event.peer; });
    Arrival arrival{.peer = known == peers_.end() ? 0 : known->first,
                    .from = from_enet(event.peer->address)};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      arrival.kind = Arrival::Kind::connected;
      if (arrival.peer == 0) arrival.peer = add_peer(event.peer);
      enet_peer_timeout(event.peer, 0, timeout_ms, timeout_ms);
      // The throttle would drop snapshots whenever the round trip rises.
      enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                   ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
      arrival.kind = Arrival::Kind::disconnected;
      peers_.erase(arrival.peer);
    } else {
      arrival.bytes.assign(event.packet->data, event.packet->data + event.packet->dataLength);
      enet_packet_destroy(event.packet);
      heard_ = true;
    }
    return arrival.peer == 0 ? std::nullopt : std::optional(std::move(arrival));
  }

  Conditions conditions_;
  std::vector<std::size_t> backlogs_;  ///< For each of ENet's peer slots.
  ENetHost* host_ = nullptr;
  std::optional<Relay> relay_;
  std::map<Peer, ENetPeer*> peers_;
  Peer last_peer_ = 0;
  std::deque<Arrival> datagrams_;
  Traffic traffic_;
  bool heard_ = false;  ///< Whether a message has arrived since the last wait.
};

}  // namespace

std::unique_ptr<Transport> listen_udp(Address address, int max_peers) {
  return std::make_unique<EnetTransport>(&address, max_peers, Conditions{});
}

std::unique_ptr<Transport> dial_udp(const Conditions& conditions) {
  return std::make_unique<EnetTransport>(nullptr, 1, conditions);
}

}  // namespace rb::net
