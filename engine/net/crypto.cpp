#include "engine/net/crypto.h"

#include <sodium.h>

#include "engine/core/error.h"

namespace rb::net {
namespace {

constexpr unsigned long long argon_passes = 3;
constexpr std::size_t argon_bytes = std::size_t{8} << 20;

std::array<std::uint8_t, crypto_secretbox_NONCEBYTES> full_nonce(const Token& nonce,
                                                                 std::uint64_t counter) {
  std::array<std::uint8_t, crypto_secretbox_NONCEBYTES> full{};
  std::memcpy(full.data(), nonce.data(), nonce.size());
  std::memcpy(full.data() + nonce.size(), &counter, sizeof counter);
  return full;
}

}  // namespace

void start_sodium() {
  if (sodium_init() < 0) throw Error("libsodium cannot start");
}

Key random_key() {
  start_sodium();
  Key key;
  randombytes_buf(key.data(), key.size());
  return key;
}

Token random_token() {
  start_sodium();
  Token token;
  randombytes_buf(token.data(), token.size());
  return token;
}

std::uint64_t random_number() { return ByteReader(random_token()).get<std::uint64_t>(); }

bool same_token(const Token& a, const Token& b) {
  return sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string token_text(const Token& token) {
  std::array<char, 2 * sizeof token + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), token.data(), token.size());
}

Token digest(ByteSpan bytes, const Token& key) {
  start_sodium();
  Token out;
  crypto_generichash(out.data(), out.size(), bytes.data(), bytes.size(), key.data(), key.size());
  return out;
}

Key key_from_password(std::string_view password, const Token& salt) {
  start_sodium();
  Key key;
  if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(),
                    argon_passes, argon_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw Error("there is not enough memory to derive a key");
  }
  return key;
}

Bytes seal(ByteSpan message, const Key& key, const Token& nonce, std::uint64_t counter) {
  Bytes box(message.size() + crypto_secretbox_MACBYTES);
  crypto_secretbox_easy(box.data(), message.data(), message.size(),
                        full_nonce(nonce, counter).data(), key.data());
  return box;
}

std::optional<Bytes> open_sealed(ByteSpan box, const Key& key, const Token& nonce,
                                 std::uint64_t counter) {
  if (box.size() <= crypto_secretbox_MACBYTES) return {};
  Bytes message(box.size() - crypto_secretbox_MACBYTES);
  if (crypto_secretbox_open_easy(message.data(), box.data(), box.size(),
                                 full_nonce(nonce, counter).data(), key.data()) != 0) {
    return {};
  }
  return message;
}

}  // namespace rb::net
