// What a page cannot do: it has no UDP, accepts no connections, and is told no addresses.
#include <chrono>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/net/port_mapping.h"
#include "engine/net/socket.h"
#include "engine/net/web_server.h"

namespace rb::net {
namespace {

[[noreturn]] void refuse_to_host() { throw Error("a browser cannot host; the installed game can"); }

}  // namespace

Socket::Socket(Address /*local*/, bool /*may_broadcast*/) : descriptor_(-1) {
  throw Error("a browser cannot query servers; the installed game can");
}
Socket::~Socket() {}  // Other systems close it here.
void Socket::send(Address /*to*/, ByteSpan /*bytes*/) const {}
std::optional<Datagram> Socket::receive() const { return {}; }
Address Socket::local_address() const { return {}; }

void wait_readable(std::initializer_list<int> /*descriptors*/, double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

std::vector<Interface> lan_interfaces() { return {}; }

// The browser looks the name up when it connects. Until then, this only tells servers apart.
Address resolve(const Endpoint& endpoint) {
  return {parse_host(endpoint.host).value_or(hash_bytes(as_bytes(endpoint.host))), endpoint.port};
}

Lookup::Lookup(const Endpoint& endpoint) {
  std::promise<Address> found;
  found.set_value(resolve(endpoint));
  result_ = found.get_future();
}

std::unique_ptr<Transport> listen_udp(Address /*address*/, int /*max_peers*/) { refuse_to_host(); }
std::unique_ptr<Transport> listen_web(const WebOptions& /*options*/) { refuse_to_host(); }
PortMapping::PortMapping(std::uint16_t /*port*/) : job_((refuse_to_host(), nullptr)) {}

}  // namespace rb::net
