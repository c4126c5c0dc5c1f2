#include "engine/net/memory_network.h"

#include <map>

#include "engine/net/link_simulator.h"

namespace rb::net {

struct MemoryNetwork::State {
  /// One transport's side of a connection, or with peer 0 its connectionless datagrams.
  struct Inbox {
    Address remote;
    LinkSimulator<Arrival> link;
    bool open = true;
  };

  Random random;
  std::map<Address, std::map<Peer, Inbox>> ports;
  std::map<Address, Conditions> conditions;
  Peer last_peer = 0;
  std::uint16_t last_port = 40'000;

  Inbox& inbox(Address owner, Peer peer, Address remote) {
    return ports[owner]
        .try_emplace(peer, Inbox{remote, LinkSimulator<Arrival>(random.next())})
        .first->second;
  }
};

namespace {

class MemoryTransport final : public Transport {
 public:
  MemoryTransport(std::shared_ptr<MemoryNetwork::State> state, Address address)
      : state_(std::move(state)), address_(address) {}

  Peer connect(Address to) override {
    const Peer peer = ++state_->last_peer;
    Arrival answer{Arrival::Kind::connected, peer, to};
    auto& own = state_->inbox(address_, peer, to);
    if (!state_->ports.contains(to)) return peer;
    own.link.send_reliably(std::move(answer), conditions(to), now_);
    deliver(peer, Arrival::Kind::connected, Delivery::reliable, {});
    return peer;
  }

  void disconnect(Peer peer) override {
    deliver(peer, Arrival::Kind::disconnected, Delivery::reliable, {});
    state_->inbox(address_, peer, {}).open = false;
  }

  void send(Peer peer, Delivery delivery, ByteSpan bytes) override {
    deliver(peer, Arrival::Kind::message, delivery, bytes);
  }

  std::size_t backlog(Peer /*peer*/) const override { return 0; }

  void send_datagram(Address to, ByteSpan bytes) override {
    state_->inbox(to, 0, {}).link.send(
        {Arrival::Kind::datagram, 0, address_, {bytes.begin(), bytes.end()}}, conditions(to), now_);
  }

  std::optional<Arrival> poll(double now) override {
    now_ = now;
    for (auto& [peer, inbox] : state_->ports[address_]) {
      std::optional<Arrival> arrival = inbox.open ? inbox.link.receive(now) : std::nullopt;
      if (!arrival) continue;
      inbox.open = arrival->kind != Arrival::Kind::disconnected;
      traffic_.bytes_in += arrival->bytes.size();
      ++traffic_.packets_in;
      return arrival;
    }
    return {};
  }

  void flush(double now) override { now_ = now; }
  void wait(double /*seconds*/, int /*other_fd*/) override {}
  Address local_address() const override { return address_; }
  Traffic traffic() const override { return traffic_; }

 private:
  const Conditions& conditions(Address remote) const {
    return state_->conditions[state_->conditions.contains(address_) ? address_ : remote];
  }

  void deliver(Peer peer, Arrival::Kind kind, Delivery delivery, ByteSpan bytes) {
    const auto& inboxes = state_->ports[address_];
    const auto own = inboxes.find(peer);
    if (own == inboxes.end() || !own->second.open) return;
    const Address to = own->second.remote;
    LinkSimulator<Arrival>& link = state_->inbox(to, peer, address_).link;
    Arrival arrival{kind, peer, address_, {bytes.begin(), bytes.end()}};
    traffic_.bytes_out += bytes.size();
    ++traffic_.packets_out;
    if (delivery == Delivery::reliable) {
      link.send_reliably(std::move(arrival), conditions(to), now_);
    } else {
      link.send(std::move(arrival), conditions(to), now_);
    }
  }

  std::shared_ptr<MemoryNetwork::State> state_;
  Address address_;
  double now_ = 0;
  Traffic traffic_;
};

}  // namespace

MemoryNetwork::MemoryNetwork(std::uint64_t seed) : state_(new State{Random(seed)}) {}

std::unique_ptr<Transport> MemoryNetwork::listen(Address address) {
  state_->ports[address];
  return std::make_unique<MemoryTransport>(state_, address);
}

std::unique_ptr<Transport> MemoryNetwork::dial(const Conditions& conditions, Host host) {
  const Address address{host, ++state_->last_port};
  set_conditions(address, conditions);
  return listen(address);
}

void MemoryNetwork::set_conditions(Address client, const Conditions& conditions) {
  state_->conditions[client] = conditions;
}

}  // namespace rb::net
