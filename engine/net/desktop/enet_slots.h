// Keeps connections that never open, or never close, from using up ENet's slots.
#pragma once

#include "engine/net/desktop/enet_library.h"

namespace rb::net {

/// Call it before ENet reads the datagram that `host` has just received. If that asks to connect
/// and would find no room, a slot that holds no open connection is freed: the oldest one of the
/// address that has the most of them.
void make_room_for_connect(ENetHost& host);

}  // namespace rb::net
