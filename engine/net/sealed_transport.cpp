#include "engine/net/sealed_transport.h"

#include <algorithm>

namespace rb::net {
namespace {

/// An offer is this, the server's identity and its fresh key. An answer is this and a fresh key.
constexpr std::string_view seal_mark = "\xFFRBSEAL1";
constexpr std::size_t offer_bytes = seal_mark.size() + 2 * sizeof(Key);
constexpr std::size_t answer_bytes = seal_mark.size() + sizeof(Key);

/// A flood of forged packets must not keep a caller that polls until nothing comes from its work.
constexpr int most_drops_per_flush = 1024;

Key key_at(ByteSpan handshake, std::size_t index) {
  Key key;
  std::ranges::copy(handshake.subspan(seal_mark.size() + index * key.size(), key.size()),
                    key.begin());
  return key;
}

}  // namespace

std::optional<Seal> SealedTransport::seal_of(Peer peer) const {
  const auto found = connections_.find(peer);
  if (found == connections_.end()) return {};
  const Connection& connection = found->second;
  if (!connection.keys) return {};
  return Seal{connection.server_identity, connection.keys->binding()};
}

Peer SealedTransport::connect(Address to) {
  const Peer peer = inner_->connect(to);
  connections_[peer].stage = Stage::awaiting_offer;
  return peer;
}

void SealedTransport::disconnect(Peer peer) {
  connections_.erase(peer);
  inner_->disconnect(peer);
}

void SealedTransport::send(Peer peer, Delivery delivery, ByteSpan bytes) {
  const auto found = connections_.find(peer);
  if (found == connections_.end()) return;
  Connection& connection = found->second;
  if (connection.keys) {
    inner_->send(peer, delivery, connection.keys->seal(bytes, delivery));
  } else if (connection.stage == Stage::to_offer && identity_) {
    const KeyPair fresh = KeyPair::random();
    ByteWriter out;
    out.put_bytes(bytes);
    out.put_bytes(as_bytes(seal_mark));
    out.put_bytes(identity_->public_key);
    out.put_bytes(fresh.public_key);
    connection.stage = Stage::awaiting_answer;
    connection.offer = {fresh, *identity_, out.bytes()};
    inner_->send(peer, Delivery::reliable, out.bytes());
  } else {
    inner_->send(peer, delivery, bytes);
  }
}

SealedTransport::Verdict SealedTransport::take_offer(Connection& connection, Arrival& arrival) {
  const ByteSpan whole = arrival.bytes;
  const ByteSpan offer = whole.last(std::min(whole.size(), offer_bytes));
  connection.stage = Stage::settled;
  if (offer.size() < offer_bytes || !as_text(offer).starts_with(seal_mark)) return Verdict::deliver;
  const KeyPair own = KeyPair::random();
  connection.server_identity = key_at(offer, 0);
  connection.keys = SessionKeys::of_client(own, key_at(offer, 1), key_at(offer, 0), whole);
  if (!connection.keys) return Verdict::close;
  ByteWriter answer;
  answer.put_bytes(as_bytes(seal_mark));
  answer.put_bytes(own.public_key);
  inner_->send(arrival.peer, Delivery::reliable, answer.bytes());
  arrival.bytes.resize(whole.size() - offer_bytes);
  return Verdict::deliver;
}

SealedTransport::Verdict SealedTransport::take_answer(Connection& connection, ByteSpan message) {
  const std::optional<Offer> offer = std::exchange(connection.offer, {});
  connection.stage = Stage::settled;
  if (!offer || message.size() != answer_bytes || !as_text(message).starts_with(seal_mark))
    return Verdict::deliver;
  connection.server_identity = offer->identity.public_key;
  connection.keys =
      SessionKeys::of_server(offer->fresh, offer->identity, key_at(message, 0), offer->transcript);
  return connection.keys ? Verdict::drop : Verdict::close;
}

SealedTransport::Verdict SealedTransport::take_message(Connection& connection, Arrival& arrival) {
  if (connection.keys) {
    std::optional<Bytes> message = connection.keys->open(arrival.bytes);
    if (!message) return connection.keys->broken() ? Verdict::close : Verdict::drop;
    arrival.bytes = std::move(*message);
    return Verdict::deliver;
  }
  if (connection.stage == Stage::settled) return Verdict::deliver;
  if (connection.stage == Stage::awaiting_offer) return take_offer(connection, arrival);
  return take_answer(connection, arrival.bytes);
}

void SealedTransport::flush(double now) {
  dropped_ = 0;
  inner_->flush(now);
}

std::optional<Arrival> SealedTransport::poll(double now) {
  for (; dropped_ < most_drops_per_flush; ++dropped_) {
    std::optional<Arrival> arrival = inner_->poll(now);
    if (!arrival) break;
    const Peer peer = arrival->peer;
    if (arrival->kind == Arrival::Kind::connected) {
      connections_.try_emplace(peer, Connection{Stage::to_offer});
    } else if (arrival->kind == Arrival::Kind::disconnected) {
      connections_.erase(peer);
    } else if (arrival->kind == Arrival::Kind::message) {
      const auto found = connections_.find(peer);
      const Verdict verdict =
          found == connections_.end() ? Verdict::drop : take_message(found->second, *arrival);
      if (verdict == Verdict::drop) continue;
      if (verdict == Verdict::close) {
        disconnect(peer);
        return Arrival{Arrival::Kind::disconnected, peer, arrival->from};
      }
    }
    return arrival;
  }
  return {};
}

}  // namespace rb::net
