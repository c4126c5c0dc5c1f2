// The calls on sockets that ENet and Beast do not make alike on every system.
#include <algorithm>
#include <array>
#include <cmath>
#include <system_error>

#include "engine/net/desktop/enet_library.h"
#include "engine/net/desktop/socket_setup.h"
#include "engine/net/socket.h"
#include "engine/net/system_sockets.h"

namespace rb::net {

// Left alone, a socket reports on receiving that an earlier datagram found nobody.
void prepare_udp_socket(int socket) {
  constexpr DWORD report_unreachable = _WSAIOW(IOC_VENDOR, 12);  // SIO_UDP_CONNRESET.
  BOOL wanted = FALSE;
  DWORD size = 0;
  WSAIoctl(SOCKET(socket), report_unreachable, &wanted, sizeof wanted, nullptr, 0, &size, nullptr,
           nullptr);
  SetHandleInformation(LongToHandle(socket), HANDLE_FLAG_INHERIT, 0);
}

void prepare_listening_socket(int socket) {
  SetHandleInformation(LongToHandle(socket), HANDLE_FLAG_INHERIT, 0);
}

std::string last_socket_error() {
  const int code = WSAGetLastError();
  return code == WSAEADDRINUSE ? "the port is in use" : std::system_category().message(code);
}

void wait_readable(std::initializer_list<int> descriptors, double seconds) {
  // Neither typing nor Ctrl+C can end the wait, so it is kept short.
  constexpr double longest_seconds = 0.05;
  constexpr int last_standard_stream = 2;
  start_enet();  // It also makes the system's timers exact to a millisecond.
  const int milliseconds = int(std::ceil(std::clamp(seconds, 0.0, longest_seconds) * 1000));
  std::vector<WSAPOLLFD> watched;
  for (const int descriptor : descriptors) {
    if (descriptor > last_standard_stream) watched.push_back({SOCKET(descriptor), POLLRDNORM, 0});
  }
  if (watched.empty()) {
    Sleep(DWORD(milliseconds));
  } else {
    WSAPoll(watched.data(), ULONG(watched.size()), milliseconds);
  }
}

std::vector<Interface> lan_interfaces() {
  start_enet();
  const SOCKET asked = socket(AF_INET, SOCK_DGRAM, 0);
  std::array<INTERFACE_INFO, 64> list{};
  DWORD size = 0;
  WSAIoctl(asked, SIO_GET_INTERFACE_LIST, nullptr, 0, list.data(), sizeof list, &size, nullptr,
           nullptr);
  closesocket(asked);
  std::vector<Interface> found;
  for (const INTERFACE_INFO& entry : std::span(list).first(size / sizeof list[0])) {
    if ((entry.iiFlags & (IFF_UP | IFF_BROADCAST | IFF_LOOPBACK)) != (IFF_UP | IFF_BROADCAST))
      continue;
    const std::uint32_t host = ntohl(entry.iiAddress.AddressIn.sin_addr.s_addr);
    const std::uint32_t mask = ntohl(entry.iiNetmask.AddressIn.sin_addr.s_addr);
    found.push_back({host, host | ~mask});
  }
  return found;
}

}  // namespace rb::net
