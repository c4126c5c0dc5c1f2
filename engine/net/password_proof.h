// How a client shows that it knows the join password without sending it.
#pragma once

#include <optional>
#include <string>

#include "engine/net/sealed_transport.h"

namespace rb::net {

/// On a sealed connection the proof is tied to its keys, so that somebody in the middle cannot pass
/// it on to the real server. In clear it is tied to the server's nonce.
inline Token password_proof(const std::string& password, const Token& nonce,
                            const std::optional<Seal>& seal) {
  return seal ? digest(as_bytes("sealed " + password), seal->binding)
              : digest(as_bytes(password), nonce);
}

}  // namespace rb::net
