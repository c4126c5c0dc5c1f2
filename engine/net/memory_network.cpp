#include "engine/net/memory_network.h"

#include <map>

#include "engine/net/link_simulator.h"

namespace rb::net {

struct MemoryNetwork::Wires {
  /// One transport's side of a connection, or with peer 0 its loose datagrams.
  struct Inbox {
    Address far_side;
    LinkSimulator<Arrival> link;
    bool open = true;
  };

  Random random;
  std::map<Address, std::map<Peer, Inbox>> ports;
  std::map<Address, Conditions> conditions;
  Peer last_peer = 0;
  std::uint16_t last_port = 40'000;

  Inbox& inbox(Address owner, Peer peer, Address far_side) {
    return ports[owner]
        .try_emplace(peer, Inbox{far_side, LinkSimulator<Arrival>(random.next())})
        .first->second;
  }
};

namespace {

class MemoryTransport final : public Transport {
 public:
  MemoryTransport(std::shared_ptr<MemoryNetwork::Wires> wires, Address address)
      : wires_(std::move(wires)), address_(address) {}

  Peer connect(Address to) override {
    const Peer peer = ++wires_->last_peer;
    Arrival answer{Arrival::Kind::connected, peer, to};
    auto& own = wires_->inbox(address_, peer, to);
    if (!wires_->ports.contains(to)) return peer;
    own.link.send_reliably(std::move(answer), conditions(to), now_);
    post(peer, Arrival::Kind::connected, Delivery::reliable, {});
    return peer;
  }

  void disconnect(Peer peer) override {
    post(peer, Arrival::Kind::disconnected, Delivery::reliable, {});
    wires_->inbox(address_, peer, {}).open = false;
  }

  void send(Peer peer, Delivery delivery, ByteSpan bytes) override {
    post(peer, Arrival::Kind::message, delivery, bytes);
  }

  std::size_t backlog(Peer /*peer*/) const override { return 0; }

  void send_datagram(Address to, ByteSpan bytes) override {
    wires_->inbox(to, 0, {}).link.send(
        {Arrival::Kind::datagram, 0, address_, {bytes.begin(), bytes.end()}}, conditions(to), now_);
  }

  std::optional<Arrival> poll(double now) override {
    now_ = now;
    for (auto& [peer, inbox] : wires_->ports[address_]) {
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
  const Conditions& conditions(Address far_side) const {
    return wires_->conditions[wires_->conditions.contains(address_) ? address_ : far_side];
  }

  void post(Peer peer, Arrival::Kind kind, Delivery delivery, ByteSpan bytes) {
    const auto& inboxes = wires_->ports[address_];
    const auto own = inboxes.find(peer);
    if (own == inboxes.end() || !own->second.open) return;
    const Address to = own->second.far_side;
    LinkSimulator<Arrival>& link = wires_->inbox(to, peer, address_).link;
    Arrival arrival{kind, peer, address_, {bytes.begin(), bytes.end()}};
    traffic_.bytes_out += bytes.size();
    ++traffic_.packets_out;
    if (delivery == Delivery::reliable) {
      link.send_reliably(std::move(arrival), conditions(to), now_);
    } else {
      link.send(std::move(arrival), conditions(to), now_);
    }
  }

  std::shared_ptr<MemoryNetwork::Wires> wires_;
  Address address_;
  double now_ = 0;
  Traffic traffic_;
};

}  // namespace

MemoryNetwork::MemoryNetwork(std::uint64_t seed) : wires_(new Wires{Random(seed)}) {}

std::unique_ptr<Transport> MemoryNetwork::listen(Address address) {
  wires_->ports[address];
  return std::make_unique<MemoryTransport>(wires_, address);
}

std::unique_ptr<Transport> MemoryNetwork::dial(const Conditions& conditions, std::uint32_t host) {
  const Address address{host, ++wires_->last_port};
  set_conditions(address, conditions);
  return listen(address);
}

void MemoryNetwork::set_conditions(Address dialler, const Conditions& conditions) {
  wires_->conditions[dialler] = conditions;
}

}  // namespace rb::net
