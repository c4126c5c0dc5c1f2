// A gateway, a bare world and real clients on a network in memory, with no lobby and no bots.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "engine/net/memory_network.h"
#include "game/client/session.h"
#include "server/host/gateway/gateway.h"

namespace rb::test {

/// Keeps a transport on the network's clock, whatever the clock of its user says.
class ForwardingTransport : public net::Transport {
 public:
  ForwardingTransport(std::unique_ptr<net::Transport> inner, const double& now)
      : inner_(std::move(inner)), now_(now) {}

  net::Peer connect(net::Address to) override { return inner_->connect(to); }
  void disconnect(net::Peer peer) override { inner_->disconnect(peer); }
  void send(net::Peer peer, net::Delivery delivery, ByteSpan bytes) override {
    inner_->send(peer, delivery, bytes);
  }
  std::size_t backlog(net::Peer peer) const override { return inner_->backlog(peer); }
  void send_datagram(net::Address to, ByteSpan bytes) override { inner_->send_datagram(to, bytes); }
  std::optional<net::Arrival> poll(double /*now*/) override { return inner_->poll(now_); }
  void flush(double /*now*/) override { inner_->flush(now_); }
  void wait(double seconds, int other_fd) override { inner_->wait(seconds, other_fd); }
  net::Address local_address() const override { return inner_->local_address(); }
  net::Traffic traffic() const override { return inner_->traffic(); }

 private:
  std::unique_ptr<net::Transport> inner_;
  const double& now_;
};

struct GatewayClient {
  const Scene& scene() const { return *session->scene(); }
  const client::Status& status() const { return session->status(); }
  bool playing() const { return status().connection == client::ConnectionState::playing; }

  std::unique_ptr<client::Session> session;
  net::Address address;
  client::Controls controls;
  bool suspended = false;  ///< Its program does not run, and its clock stands still.
  double clock = 50;
  std::vector<Event> events;
};

class TestGateway final : private server::GatewayListener {
 public:
  using Wrap = std::function<std::unique_ptr<net::Transport>(std::unique_ptr<net::Transport> inner,
                                                             const double& now)>;
  static constexpr net::Address address{net::loopback_host, 1000};
  static constexpr double frame_seconds = 1.0 / 144;

  explicit TestGateway(const Map& map, const Rules& rules = {}, const Wrap& wrap = {})
      : gateway(wrap ? wrap(network.listen(address), now) : network.listen(address), *this) {
    play(map, rules);
  }

  void play(const Map& map, const Rules& rules = {}) {
    world.emplace(std::make_shared<const Terrain>(map), rules, 1);
    history.clear();
    gateway.begin_match(*world);
  }

  /// A player with no client, who does what `inputs` holds for its seat.
  Seat add_player(std::optional<Vec2> position = {}) {
    Seat seat = 0;
    while (state().player(seat) != nullptr) ++seat;
    world->apply({Command::Kind::join, seat});
    if (position) place(seat, *position);
    return seat;
  }
  void place(Seat seat, Vec2 position) {
    world->apply({.kind = Command::Kind::place, .seat = seat, .position = position});
  }

  /// Returns once it plays or has been turned away.
  GatewayClient& join(client::SessionOptions options = {}, std::optional<Vec2> position = {}) {
    GatewayClient& client = clients.emplace_back();
    options.server = net::address_text(address);
    options.dial = [this, &client, conditions = options.conditions] {
      auto transport = network.dial(conditions, client_host);
      client.address = transport->local_address();
      return std::make_unique<ForwardingTransport>(std::move(transport), now);
    };
    client.session = std::make_unique<client::Session>(options);
    for (int i = 0; i < 200 && !client.playing() && !client.status().over(); ++i) run(0.05);
    if (position) place(client.session->seat(), *position);
    return client;
  }

  /// `after_frame` is called each time that the clients have drawn.
  void run(double seconds, const std::function<void()>& after_frame = {}) {
    for (const double end = now + seconds; now < end; now += frame_seconds) {
      gateway.poll(now);
      for (; next_tick_at_ <= now; next_tick_at_ += 1.0 / ticks_per_second) tick();
      for (GatewayClient& client : clients) {
        if (client.suspended) continue;
        client.session->update(client.clock += frame_seconds, client.controls);
        client.controls.pressed = 0;
        if (const Scene* scene = client.session->scene()) {
          client.events.insert(client.events.end(), scene->events.begin(), scene->events.end());
        }
      }
      if (after_frame) after_frame();
    }
  }

  const WorldState& state() const { return world->state(); }
  const Player& player(const GatewayClient& client) const {
    return state().players.at(client.session->seat());
  }

  double now = 0;
  net::MemoryNetwork network;
  server::Gateway gateway;
  std::optional<World> world;
  std::vector<Input> inputs = std::vector<Input>(max_seats);
  std::map<Tick, std::vector<Player>> history;
  std::vector<protocol::Reason> departures;
  std::vector<protocol::Disconnect> refusals;
  int reserved_joins = 0;
  net::Host client_host = net::loopback_host;  ///< Where clients dial from.
  std::deque<GatewayClient> clients;

 private:
  void tick() {
    for (const auto& [seat, input] : gateway.take_inputs()) inputs[seat] = input;
    world->tick(inputs);
    history[state().tick()] = state().players;
    gateway.publish(*world);
  }

  std::optional<protocol::Disconnect> refusal(net::Address /*from*/, bool reserved) override {
    reserved_joins += int(reserved);
    return {};
  }
  void refused(net::Address /*from*/, std::string_view /*name*/,
               const protocol::Disconnect& why) override {
    refusals.push_back(why);
  }
  void ready(const server::ClientInfo& client) override {
    if (client.seat == no_seat) gateway.set_seat(client.id, add_player());
  }
  void left(const server::ClientInfo& client, protocol::Reason reason) override {
    world->apply({Command::Kind::leave, client.seat});
    departures.push_back(reason);
  }
  void request(const server::ClientInfo& /*client*/, const protocol::Message& /*what*/) override {}
  void datagram(net::Address /*from*/, std::string_view /*content*/) override {}

  double next_tick_at_ = 0;
};

}  // namespace rb::test
