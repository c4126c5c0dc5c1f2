// What Linux and Windows each need done to a new socket.
#pragma once

#include <string>

namespace rb::net {

void prepare_udp_socket(int socket);
/// Before it is bound. A restarted server gets its port back at once, and two cannot share one.
void prepare_listening_socket(int socket);
/// Why the last call on a socket failed, such as "the port is in use".
std::string last_socket_error();

}  // namespace rb::net
