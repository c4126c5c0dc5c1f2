// The file that holds a server's identity key, by which players know it again.
#pragma once

#include "engine/core/files.h"
#include "engine/net/session_keys.h"

namespace rb::server {

/// Makes the file, for its owner's eyes only, if it is not there. Servers that start together get
/// the same key. Throws Error when it cannot be made or is damaged; it is never replaced.
net::KeyPair load_identity(const Path& file);

/// Throws Error when the file is there and `load_identity` would refuse it. It writes nothing.
void check_identity(const Path& file);

}  // namespace rb::server
