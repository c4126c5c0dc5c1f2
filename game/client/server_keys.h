// The identity keys of the servers that a player has joined, kept in a file beside the bookmarks.
#pragma once

#include <string>

#include "engine/core/files.h"

namespace rb::client {

// `bookmarks` is the path of servers.toml, and `server` is HOST or HOST:PORT. A key is given by its
// fingerprint, which is empty for a server that does not encrypt.

/// The key that the server had when it was last joined, if it is a favourite. Throws Error when the
/// file of keys is damaged, after keeping it aside.
std::string favourite_key(const Path& bookmarks, const std::string& server);

/// Keys are kept for every favourite and for the latest of the other servers, any of which may
/// become one. Throws Error when the file cannot be written.
void remember_key(const Path& bookmarks, const std::string& server, const std::string& key);

}  // namespace rb::client
