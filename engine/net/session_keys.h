// The keys of one sealed connection: how both ends agree on them, and how a message is sealed.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/net/crypto.h"
#include "engine/net/transport.h"

namespace rb::net {

/// For X25519.
struct KeyPair {
  Key public_key{};
  Key secret_key{};

  static KeyPair random();
  static KeyPair from_secret(const Key& secret_key);
};

/// 64 hexadecimal digits.
std::string key_text(const Key& key);
/// Reads them in either case, ignoring white space.
std::optional<Key> parse_key(std::string_view text);
/// A short form of a public key for people to compare: eight groups of four digits.
std::string fingerprint(const Key& public_key);

/// Two bytes of the message's number, and the tag.
inline constexpr std::size_t seal_bytes = 18;
static_assert(max_message_bytes + seal_bytes <= max_packet_bytes);

/// Each direction has its own key. Both come from two exchanges with the client's fresh key: one
/// with the server's fresh key, which keeps past traffic secret, and one with its identity, which
/// only the real server can do. `transcript` is all that the server sent in clear.
class SessionKeys {
 public:
  /// Both give nothing when the other side's key is not a usable one.
  static std::optional<SessionKeys> of_client(const KeyPair& own, const Key& server_fresh,
                                              const Key& server_identity, ByteSpan transcript);
  static std::optional<SessionKeys> of_server(const KeyPair& fresh, const KeyPair& identity,
                                              const Key& client, ByteSpan transcript);

  /// The same at both ends, and different for every connection.
  const Token& binding() const { return binding_; }

  Bytes seal(ByteSpan message, Delivery delivery);
  /// Nothing for a packet that is forged, changed, already seen or very late.
  std::optional<Bytes> open(ByteSpan packet);
  /// Whether a reliable message was taken out of the stream, so that no later one can be trusted.
  bool broken() const { return broken_; }

 private:
  static constexpr std::size_t replay_window = 256;

  SessionKeys(const Key& sending, const Key& receiving, const Token& binding)
      : sending_(sending), receiving_(receiving), binding_(binding) {}
  bool accept_unreliable(std::uint64_t number);

  Key sending_;
  Key receiving_;
  Token binding_;
  /// Each kind of Delivery is numbered by itself, from 0.
  std::array<std::uint64_t, 2> sent_{};
  std::array<std::uint64_t, 2> expected_{};  ///< One more than the highest that has been opened.
  std::bitset<replay_window> seen_;          ///< Bit 0 is the highest unreliable one.
  bool broken_ = false;
};

}  // namespace rb::net
