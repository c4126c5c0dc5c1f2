// Finds a server's address by the system's resolver and, for a page, by asking its server.
#include <fmt/format.h>

#include <sstream>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/desktop/beast_sockets.h"
#include "engine/net/desktop/enet_library.h"
#include "engine/net/web_server.h"

namespace rb::net {
namespace {

std::uint16_t ask_for_game_port(const Endpoint& page, Address address) {
  asio::io_context io;
  beast::tcp_stream stream(io);
  stream.expires_after(std::chrono::seconds(6));
  Request request(http::verb::head, page.folder, 11);
  request.set(http::field::host, fmt::format("{}:{}", page.host, page.port));
  const std::string sent = (std::ostringstream() << request.base()).str();
  beast::flat_buffer buffer;
  http::response_parser<http::empty_body> answer;
  answer.skip(true);
  stream.async_connect(to_asio(address), [&](beast::error_code fault) {
    if (!fault) asio::write(stream.socket(), asio::buffer(sent), fault);
    if (!fault) http::async_read(stream, buffer, answer, [](beast::error_code, std::size_t) {});
  });
  io.run();
  if (!answer.is_header_done())
    throw Error(fmt::format("nothing answers at {}:{}", page.host, page.port));
  const double port =
      parse_number(std::string(answer.get()[std::string(game_port_header)])).value_or(0);
  if (port < 1 || port > 65535) throw Error("that page is not a Ropeburn server's own");
  return std::uint16_t(port);
}

Address find_server(const Endpoint& server) {
  const Address address = resolve(server);
  if (server.kind != Endpoint::Kind::page) return address;
  // The game has no TLS, so it cannot ask an https: page.
  return {address.host, server.secure ? server.game_port : ask_for_game_port(server, address)};
}

}  // namespace

Address resolve(const Endpoint& endpoint) {
  if (endpoint.host.starts_with('[')) throw Error("only a browser can join by IPv6");
  if (const auto host = parse_host(endpoint.host)) return {*host, endpoint.port};
  start_enet();
  ENetAddress address{ENET_HOST_ANY, endpoint.port};
  if (enet_address_set_host(&address, endpoint.host.c_str()) != 0) {
    throw Error(fmt::format("no host is called '{}'", clean_text(endpoint.host, 80)));
  }
  return from_enet(address);
}

Lookup::Lookup(const Endpoint& endpoint) {
  std::packaged_task<Address()> task([endpoint] { return find_server(endpoint); });
  result_ = task.get_future();
  if (parse_host(endpoint.host) && endpoint.kind != Endpoint::Kind::page) {
    task();
  } else {
    // A lookup cannot be cancelled, and nobody should have to wait for one that is not wanted.
    std::thread(std::move(task)).detach();
  }
}

}  // namespace rb::net
