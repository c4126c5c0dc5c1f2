// Encrypts and authenticates the connections of any other Transport.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "engine/net/session_keys.h"
#include "engine/net/transport.h"

namespace rb::net {

/// What is known of a sealed connection.
struct Seal {
  Key server_identity{};  ///< Only the holder of its secret can read or write the messages.
  Token binding{};        ///< The same at both ends, and different for every connection.
};

/// The handshake costs no round trip, and a peer without this layer is spoken to in clear.
///
/// The side that accepts a connection speaks first, with one reliable message that holds no secret
/// and whose reader ignores extra bytes. Its offer of keys goes at the end of that message. The
/// side that connected answers the offer, and every later message is sealed. So once the first
/// message has arrived, `seal_of` tells either side which kind of connection it has.
/// Connectionless datagrams pass through as they are.
class SealedTransport final : public Transport {
 public:
  explicit SealedTransport(std::unique_ptr<Transport> inner) : inner_(std::move(inner)) {}

  /// For the connections that it accepts from now on. Without one it makes no offer.
  void set_identity(const KeyPair& identity) { identity_ = identity; }
  /// Empty for a connection that is in clear, or not yet known to be sealed.
  std::optional<Seal> seal_of(Peer peer) const;

  Peer connect(Address to) override;
  void disconnect(Peer peer) override;
  void send(Peer peer, Delivery delivery, ByteSpan bytes) override;
  std::size_t backlog(Peer peer) const override { return inner_->backlog(peer); }
  void send_datagram(Address to, ByteSpan bytes) override { inner_->send_datagram(to, bytes); }
  std::optional<Arrival> poll(double now) override;
  void flush(double now) override;
  void wait(double seconds, int other_fd) override { inner_->wait(seconds, other_fd); }
  Address local_address() const override { return inner_->local_address(); }
  Traffic traffic() const override { return inner_->traffic(); }

 private:
  enum class Stage : std::uint8_t { to_offer, awaiting_offer, awaiting_answer, settled };
  struct Offer {
    KeyPair fresh;
    KeyPair identity;
    Bytes transcript;
  };
  struct Connection {
    Stage stage = Stage::settled;
    std::optional<Offer> offer;       ///< Until it is answered.
    std::optional<SessionKeys> keys;  ///< Once it is settled, unless it is in clear.
    Key server_identity{};
  };
  enum class Verdict : std::uint8_t { deliver, drop, close };

  Verdict take_message(Connection& connection, Arrival& arrival);
  Verdict take_offer(Connection& connection, Arrival& arrival);
  static Verdict take_answer(Connection& connection, ByteSpan message);

  std::unique_ptr<Transport> inner_;
  std::optional<KeyPair> identity_;
  std::map<Peer, Connection> connections_;
  int dropped_ = 0;  ///< Since the last flush.
};

}  // namespace rb::net
