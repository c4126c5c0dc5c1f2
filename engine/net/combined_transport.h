// Several transports behind one, so that a server can take players over all of them at once.
#pragma once

#include <memory>
#include <vector>

#include "engine/net/transport.h"

namespace rb::net {

/// Connections and datagrams arrive from every part, and the traffic is their sum. The first part
/// also does what only one can: it gives the address, makes outgoing connections and sends
/// datagrams, but for a reply to the latest one, which goes back the way it came. There must be at
/// least one.
std::unique_ptr<Transport> combine(std::vector<std::unique_ptr<Transport>> parts);

}  // namespace rb::net
