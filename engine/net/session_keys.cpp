#include "engine/net/session_keys.h"

#include <sodium.h>

#include <cstring>

namespace rb::net {
namespace {

constexpr std::size_t seal_header_bytes = 2;
static_assert(seal_bytes == seal_header_bytes + crypto_aead_chacha20poly1305_ietf_ABYTES);

/// The header holds the kind of Delivery in its lowest bit, and the low bits of the number above.
constexpr std::uint64_t numbers_in_header = 1 << 15;

using PacketNonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

PacketNonce packet_nonce(std::size_t kind, std::uint64_t number) {
  PacketNonce nonce{};
  std::memcpy(nonce.data(), &number, sizeof number);
  nonce.back() = std::uint8_t(kind);
  return nonce;
}

/// The number nearest to `expected` that has these low bits.
std::uint64_t whole_number(std::uint64_t low, std::uint64_t expected) {
  const std::uint64_t ahead = (low - expected) % numbers_in_header;
  const bool behind = ahead >= numbers_in_header / 2 && expected + ahead >= numbers_in_header;
  return expected + ahead - (behind ? numbers_in_header : 0);
}

/// What one exchange gives for each direction.
struct Exchanged {
  Key to_client{};
  Key to_server{};
};

Key mixed_key(const Key& fresh, const Key& identity, ByteSpan transcript) {
  crypto_generichash_state state;
  Key key;
  crypto_generichash_init(&state, fresh.data(), fresh.size(), key.size());
  crypto_generichash_update(&state, identity.data(), identity.size());
  crypto_generichash_update(&state, transcript.data(), transcript.size());
  crypto_generichash_final(&state, key.data(), key.size());
  return key;
}

Exchanged mixed_keys(const Exchanged& fresh, const Exchanged& identity, ByteSpan transcript) {
  return {mixed_key(fresh.to_client, identity.to_client, transcript),
          mixed_key(fresh.to_server, identity.to_server, transcript)};
}

}  // namespace

KeyPair KeyPair::random() { return from_secret(random_key()); }

KeyPair KeyPair::from_secret(const Key& secret_key) {
  start_sodium();
  KeyPair pair{.secret_key = secret_key};
  crypto_scalarmult_base(pair.public_key.data(), secret_key.data());
  return pair;
}

std::string key_text(const Key& key) {
  std::array<char, 2 * sizeof key + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), key.data(), key.size());
}

std::optional<Key> parse_key(std::string_view text) {
  Key key;
  std::size_t size = 0;
  const int status =
      sodium_hex2bin(key.data(), key.size(), text.data(), text.size(), " \t\r\n", &size, nullptr);
  return status == 0 && size == key.size() ? std::optional(key) : std::nullopt;
}

std::string fingerprint(const Key& public_key) {
  std::string text = token_text(digest(public_key));
  for (std::size_t at = 4; at < text.size(); at += 5) text.insert(at, "-");
  return text;
}

std::optional<SessionKeys> SessionKeys::of_client(const KeyPair& own, const Key& server_fresh,
                                                  const Key& server_identity, ByteSpan transcript) {
  const auto exchange = [&](const Key& server, Exchanged& out) {
    return crypto_kx_client_session_keys(out.to_client.data(), out.to_server.data(),
                                         own.public_key.data(), own.secret_key.data(),
                                         server.data()) == 0;
  };
  Exchanged fresh;
  Exchanged identity;
  if (!exchange(server_fresh, fresh) || !exchange(server_identity, identity)) return {};
  const Exchanged keys = mixed_keys(fresh, identity, transcript);
  return SessionKeys(keys.to_server, keys.to_client, digest(keys.to_server));
}

std::optional<SessionKeys> SessionKeys::of_server(const KeyPair& fresh, const KeyPair& identity,
                                                  const Key& client, ByteSpan transcript) {
  const auto exchange = [&](const KeyPair& own, Exchanged& out) {
    return crypto_kx_server_session_keys(out.to_server.data(), out.to_client.data(),
                                         own.public_key.data(), own.secret_key.data(),
                                         client.data()) == 0;
  };
  Exchanged by_fresh;
  Exchanged by_identity;
  if (!exchange(fresh, by_fresh) || !exchange(identity, by_identity)) return {};
  const Exchanged keys = mixed_keys(by_fresh, by_identity, transcript);
  return SessionKeys(keys.to_client, keys.to_server, digest(keys.to_server));
}

Bytes SessionKeys::seal(ByteSpan message, Delivery delivery) {
  const auto kind = std::size_t(delivery);
  const std::uint64_t number = sent_[kind]++;
  const auto header = std::uint16_t(number << 1 | kind);
  Bytes packet(message.size() + seal_bytes);
  std::memcpy(packet.data(), &header, seal_header_bytes);
  // The header needs no tag of its own: a change to it gives another nonce.
  crypto_aead_chacha20poly1305_ietf_encrypt(packet.data() + seal_header_bytes, nullptr,
                                            message.data(), message.size(), nullptr, 0, nullptr,
                                            packet_nonce(kind, number).data(), sending_.data());
  return packet;
}

std::optional<Bytes> SessionKeys::open(ByteSpan packet) {
  if (broken_ || packet.size() < seal_bytes) return {};
  const auto header = ByteReader(packet).get<std::uint16_t>();
  const std::size_t kind = header & 1U;
  const std::uint64_t number = whole_number(header >> 1U, expected_[kind]);
  const ByteSpan box = packet.subspan(seal_header_bytes);
  Bytes message(packet.size() - seal_bytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          message.data(), nullptr, nullptr, box.data(), box.size(), nullptr, 0,
          packet_nonce(kind, number).data(), receiving_.data()) != 0) {
    return {};
  }
  if (Delivery(kind) == Delivery::unreliable) {
    if (!accept_unreliable(number)) return {};
    return message;
  }
  broken_ = number > expected_[kind];
  if (number != expected_[kind]) return {};
  ++expected_[kind];
  return message;
}

bool SessionKeys::accept_unreliable(std::uint64_t number) {
  std::uint64_t& expected = expected_[std::size_t(Delivery::unreliable)];
  if (number >= expected) {
    seen_ <<= std::size_t(number + 1 - expected);
    expected = number + 1;
  }
  const std::uint64_t age = expected - 1 - number;
  if (age >= replay_window || seen_[age]) return false;
  seen_[age] = true;
  return true;
}

}  // namespace rb::net
