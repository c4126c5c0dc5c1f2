// Random tokens, digests and sealed boxes, by libsodium.
#pragma once

#include <array>
#include <optional>

#include "engine/core/bytes.h"

namespace rb::net {

using Token = std::array<std::uint8_t, 16>;
using Key = std::array<std::uint8_t, 32>;

/// Throws Error when libsodium cannot start. The functions here call it themselves.
void start_sodium();

Token random_token();
Key random_key();
std::uint64_t random_number();
/// In constant time.
bool same_token(const Token& a, const Token& b);
std::string token_text(const Token& token);

/// A cryptographic hash. With a `key`, it cannot be made without knowing the key.
Token digest(ByteSpan bytes, const Token& key = {});

/// Slow on purpose (Argon2id), so that guessing from a captured message is too.
Key key_from_password(std::string_view password, const Token& salt);

/// Encrypts and signs. `open_sealed` needs the same key and nonce; a nonce must never be used
/// twice.
Bytes seal(ByteSpan message, const Key& key, const Token& nonce, std::uint64_t counter);
std::optional<Bytes> open_sealed(ByteSpan box, const Key& key, const Token& nonce,
                                 std::uint64_t counter);

}  // namespace rb::net
