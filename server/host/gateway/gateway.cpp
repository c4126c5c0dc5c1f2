#include "server/host/gateway/gateway.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/error.h"
#include "engine/net/crypto.h"
#include "game/map/codec.h"
#include "server/host/gateway/interest.h"

namespace rb::server {
namespace {

using protocol::Reason;

constexpr std::size_t map_parts_in_flight = 24;
constexpr std::size_t art_parts_in_flight = 48;
/// Few, so that the rest of a download does not delay a playing client's snapshots.
constexpr std::size_t art_parts_during_play = 6;
constexpr int most_arrivals_per_poll = 4096;
constexpr int statistics_ticks = to_ticks(4);
constexpr int seats_per_turn = 16;
constexpr int ping_ticks = to_ticks(0.5);

}  // namespace

Gateway::Gateway(std::unique_ptr<net::Transport> transport, GatewayListener& listener)
    : transport_(std::make_unique<net::SealedTransport>(std::move(transport))),
      listener_(listener) {
  set_identity(net::KeyPair::random());
}

void Gateway::set_identity(const net::KeyPair& identity) {
  transport_->set_identity(identity);
  fingerprint_ = net::fingerprint(identity.public_key);
}

void Gateway::poll(double now) {
  now_ = now;
  for (int i = 0; i < most_arrivals_per_poll; ++i) {
    const std::optional<net::Arrival> arrival = transport_->poll(now);
    if (!arrival) break;
    take(*arrival);
  }
  if (now >= next_sweep_at_) close_overdue();
  for (auto& [id, client] : clients_) send_downloads(client);
  for (const auto& [client, reason] : std::exchange(departed_, {})) listener_.left(client, reason);
  transport_->flush(now);
}

void Gateway::take(const net::Arrival& arrival) {
  using Kind = net::Arrival::Kind;
  if (arrival.kind == Kind::datagram) {
    listener_.datagram(arrival.from,
                       as_text(arrival.bytes).substr(net::connectionless_mark.size()));
  } else if (arrival.kind == Kind::connected) {
    open_link(arrival.peer, arrival.from);
  } else if (arrival.kind == Kind::disconnected) {
    close(arrival.peer, {Reason::timed_out});
  } else if (const auto link = links_.find(arrival.peer); link != links_.end()) {
    std::optional<protocol::Message> message;
    try {
      BitReader in(arrival.bytes);
      message = protocol::read_message(in, link->second.version);
    } catch (const Error& error) {
      close(arrival.peer, {Reason::malformed, fmt::format("({})", error.what())});
    }
    if (message) take_message(arrival.peer, link->second, *message);
  }
}

void Gateway::take_message(net::Peer peer, Link& link, const protocol::Message& message) {
  using namespace protocol;
  if (link.client == 0) {
    const auto* hello = std::get_if<Hello>(&message);
    hello != nullptr ? greet(peer, link, *hello) : close(peer, {Reason::malformed});
    return;
  }
  Client& client = clients_.at(link.client);
  if (const auto* inputs = std::get_if<Inputs>(&message)) {
    if (link.inputs.allows(now_)) take_inputs(client, *inputs);
  } else if (!link.requests.allows(now_)) {
    close(peer, {Reason::flooding});
  } else if (spec_of(message).sender == Sender::server || std::holds_alternative<Hello>(message)) {
    close(peer, {Reason::malformed});
  } else if (std::holds_alternative<Disconnect>(message)) {
    close(peer, {Reason::left});
  } else if (const auto* request = std::get_if<MapRequest>(&message)) {
    if (request->match == match_.match && !client.downloaded) client.downloaded = 0;
  } else if (const auto* art = std::get_if<ArtRequest>(&message)) {
    if (art->match == match_.match && !client.art_downloaded) client.art_downloaded = art->from;
  } else if (const auto* ready = std::get_if<Ready>(&message)) {
    if (ready->match != match_.match || client.snapshots) return;
    client.snapshots.emplace(terrain_->map(), match_.match, client.version);
    client.loaded = true;
    listener_.ready(ClientInfo(client));
  } else if (const auto* watch = std::get_if<Watch>(&message)) {
    client.watch = *watch;
  } else if (const auto* identity = std::get_if<Identity>(&message)) {
    client.identity = *identity;
    client.identity.bot = false;
    listener_.request(ClientInfo(client), message);
  } else {
    client.active_at = now_;
    listener_.request(ClientInfo(client), message);
  }
}

void Gateway::take_inputs(Client& client, const protocol::Inputs& inputs) {
  if (inputs.match != match_.match || !client.snapshots) return;
  client.inputs.add(inputs, tick_);
  if (client.inputs.take_activity()) client.active_at = now_;
  if (const std::optional<double> sent = client.snapshots->acknowledge(inputs.snapshot_tick)) {
    const double ping = (now_ - *sent) * 1000 - inputs.held_ms;
    const double before = client.smooth_ping_ms.value_or(ping);
    client.smooth_ping_ms = before + (ping - before) * 0.08;
  }
}

void Gateway::close(net::Peer peer, const protocol::Disconnect& goodbye) {
  const auto link = links_.find(peer);
  if (link == links_.end()) return;
  transport_->send(peer, net::Delivery::reliable, protocol::encode(goodbye, link->second.version));
  transport_->disconnect(peer);
  if (const auto client = clients_.find(link->second.client); client != clients_.end()) {
    departed_.emplace_back(client->second, goodbye.reason);
    clients_.erase(client);
  }
  links_.erase(link);
}

void Gateway::announce_match(Client& client) {
  client.downloaded.reset();
  client.art_downloaded.reset();
  client.snapshots.reset();
  client.projectiles = {};
  client.inputs = {};
  send(client.id, match_);
}

template <class Part>
void Gateway::send_parts(const Client& client, ByteSpan whole, std::optional<std::size_t>& sent,
                         std::size_t in_flight) {
  for (std::size_t parts = 0; parts < in_flight; ++parts) {
    if (!sent || *sent >= whole.size() || transport_->backlog(client.peer) >= in_flight) return;
    const ByteSpan rest = whole.subspan(*sent);
    const ByteSpan part = rest.first(std::min(rest.size(), protocol::max_map_part_bytes));
    send(client.id, Part{match_.match, {part.begin(), part.end()}});
    *sent += part.size();
  }
}

void Gateway::send_downloads(Client& client) {
  send_parts<protocol::MapPart>(client, map_, client.downloaded, map_parts_in_flight);
  if (client.downloaded && *client.downloaded < map_.size()) return;
  send_parts<protocol::ArtPart>(client, art_, client.art_downloaded,
                                client.snapshots ? art_parts_during_play : art_parts_in_flight);
}

void Gateway::begin_match(const World& world, Bytes art_bundle, Bytes encoded_map) {
  art_ = std::move(art_bundle);
  terrain_ = world.terrain();
  map_ = encoded_map.empty() ? encode_map(terrain_->map()) : std::move(encoded_map);
  match_ = {protocol::MatchNumber(match_.match + 1),
            net::digest(map_),
            map_.size(),
            terrain_->map().title,
            world.rules(),
            net::digest(art_),
            art_.size()};
  tick_ = world.state().tick();
  needed_version_ = protocol::needed_version(terrain_->map(), world.rules().mode);
  last_projectiles_.clear();
  shared_snapshots_.clear();
  std::vector<ClientId> too_old;
  for (auto& [id, client] : clients_) {
    client.seat = no_seat;
    client.loading_since = now_;
    client.version < needed_version_ ? too_old.push_back(id) : announce_match(client);
  }
  for (const ClientId id : too_old) drop(id, please_update());
  for (auto& [client, reason] : departed_) client.seat = no_seat;
}

void Gateway::set_seat(ClientId client, Seat seat) {
  if (const auto found = clients_.find(client); found != clients_.end()) found->second.seat = seat;
}

std::vector<std::pair<Seat, Input>> Gateway::take_inputs() {
  std::vector<std::pair<Seat, Input>> inputs;
  for (auto& [id, client] : clients_) {
    if (client.seat != no_seat) inputs.emplace_back(client.seat, client.inputs.take(tick_));
  }
  return inputs;
}

const protocol::SnapshotState& Gateway::shared_snapshot(const WorldState& state,
                                                        protocol::Version version) {
  SharedSnapshot& shared = shared_snapshots_[version];
  if (shared.tick == tick_) return *shared.packed;
  std::array<int, max_seats> pings{};
  for (const auto& [id, client] : clients_) {
    if (client.seat != no_seat) pings[client.seat] = client.ping_ms;
  }
  protocol::SnapshotState packed = protocol::pack(state, terrain_->map(), version, pings);
  const bool recent = tick_ - shared.tick <= protocol::ticks_per_snapshot;
  for (Seat seat = 0; seat < int(state.players.size()) && recent; ++seat) {
    // The seats take turns, so that no one snapshot carries everybody's statistics.
    const bool due = (tick_ + Tick{seat} * 14) % statistics_ticks < protocol::ticks_per_snapshot;
    if (!due && !is_finished(state.phase)) {
      protocol::hold_back_statistics(*shared.packed, seat, packed);
    }
  }
  shared = {tick_, std::move(packed)};
  return *shared.packed;
}

void Gateway::send_finished_run(Client& client, const World& world) {
  if (world.state().racer(client.seat) == nullptr) return;
  client.runs.add(tick_ - 1, world.state().players[client.seat].input);
  for (const Event& event : world.events()) {
    if (event.kind != EventKind::run_finished || event.actor != client.seat) continue;
    const std::optional<RaceRun> run = client.runs.run_ended_by(event, terrain_->map());
    const Bytes file = run ? encode_run(*run) : Bytes{};
    for (ByteSpan rest = file; !rest.empty();) {
      const ByteSpan part = rest.first(std::min(rest.size(), protocol::max_map_part_bytes));
      rest = rest.subspan(part.size());
      send(client.id, protocol::RunPart{{part.begin(), part.end()}, rest.empty()});
    }
  }
}

void Gateway::publish(const World& world) {
  const WorldState& state = world.state();
  const std::span<const Event> events = world.events();
  tick_ = state.tick();
  std::vector<bool> early(events.size());
  for (std::size_t i = 0; i < events.size(); ++i) {
    early[i] = events[i].kind == EventKind::exploded &&
               ends_early(events[i], last_projectiles_, *terrain_, state.map_state);
  }
  last_projectiles_ = state.projectiles;
  for (auto& [id, client] : clients_) {
    if (tick_ % ping_ticks == 0)
      client.ping_ms = std::max(int(std::lround(client.smooth_ping_ms.value_or(0))), 1);
  }
  for (auto& [id, client] : clients_) {
    if (!client.snapshots) continue;
    send_finished_run(client, world);
    const Interest interest(state, terrain_->map(), client.seat, client.watch);
    for (std::size_t i = 0; i < events.size(); ++i) {
      Event event = events[i];
      if (event.target != interest.watched()) event.killer.reset();
      Interest::Concern concern = interest.concern(event);
      // However far away it ends, the client would otherwise fly it on, perhaps into view.
      if (event.kind == EventKind::exploded && client.projectiles.forget(event) && early[i]) {
        concern = Interest::Concern::reliable;
      }
      if (concern == Interest::Concern::none) continue;
      client.projectiles.note(event);
      client.snapshots->add_event(event, concern == Interest::Concern::reliable);
    }
    // Groups of seats take turns, which halves the longest tick of a full server. A small server
    // has one group, and so packs the state only on every other tick.
    if ((tick_ + std::max(client.seat, 0) / seats_per_turn) % protocol::ticks_per_snapshot != 0)
      continue;
    protocol::SnapshotState packed = shared_snapshot(state, client.version);
    interest.filter(packed);
    protocol::pack_receiver(state, {client.seat, interest.watched(), client.ping_ms}, packed);
    transport_->send(client.peer, net::Delivery::unreliable,
                     client.snapshots->encode(std::move(packed), tick_, client.seat,
                                              client.inputs.newest(), now_));
  }
  transport_->flush(now_);
}

void Gateway::send(ClientId client, protocol::Message message) {
  const auto found = clients_.find(client);
  const protocol::MessageSpec& kind = protocol::spec_of(message);
  if (found == clients_.end() || kind.since > found->second.version) return;
  transport_->send(found->second.peer,
                   kind.reliable ? net::Delivery::reliable : net::Delivery::unreliable,
                   protocol::encode(std::move(message), found->second.version));
}

void Gateway::broadcast(const protocol::Message& message) {
  for (const auto& [id, client] : clients_) send(id, message);
}

void Gateway::send_datagram(net::Address to, std::string_view content) {
  transport_->send_datagram(to, as_bytes(fmt::format("{}{}", net::connectionless_mark, content)));
}

void Gateway::drop(ClientId client, const protocol::Disconnect& goodbye) {
  if (const auto found = clients_.find(client); found != clients_.end())
    close(found->second.peer, goodbye);
}

std::vector<ClientInfo> Gateway::clients() const {
  std::vector<ClientInfo> all;
  all.reserve(clients_.size());
  for (const auto& [id, client] : clients_) all.push_back(client);
  return all;
}

const ClientInfo* Gateway::client(ClientId client) const {
  const auto found = clients_.find(client);
  return found == clients_.end() ? nullptr : &found->second;
}

}  // namespace rb::server
