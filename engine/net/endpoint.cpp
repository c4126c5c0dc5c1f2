#include "engine/net/endpoint.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb::net {
namespace {

constexpr std::size_t longest_host_name = 253;
constexpr std::size_t longest_link = 2000;

struct Scheme {
  std::string_view name;
  Endpoint::Kind kind;
  bool secure;
  std::uint16_t port;  ///< 0 for the game's.
};

constexpr std::array schemes{Scheme{"ropeburn", Endpoint::Kind::plain, false, 0},
                             Scheme{"http", Endpoint::Kind::page, false, 80},
                             Scheme{"https", Endpoint::Kind::page, true, 443},
                             Scheme{"ws", Endpoint::Kind::websocket, false, 80},
                             Scheme{"wss", Endpoint::Kind::websocket, true, 443}};

/// The value of `connect` in a link's query. Only the escapes that an address needs are undone.
std::string connect_parameter(std::string_view query) {
  constexpr std::string_view key = "connect=";
  for (const std::string_view part : split(query, '&')) {
    if (!part.starts_with(key)) continue;
    std::string value(part.substr(key.size()));
    for (std::size_t at = 0; (at = value.find('%', at)) != std::string::npos; ++at) {
      const std::string code = keyword(value.substr(at + 1, 2));
      for (const char letter : std::string_view(":/[]")) {
        if (code == fmt::format("{:x}", int(letter))) value.replace(at, 3, 1, letter);
      }
    }
    return value;
  }
  return "";
}

/// HOST, HOST:PORT, [IPV6] or [IPV6]:PORT.
Endpoint parse_authority(std::string_view text, std::uint16_t usual_port) {
  const std::size_t end = text.find(']');
  if (!text.starts_with('[') || end == std::string_view::npos ||
      !parse_host(std::string(text.substr(1, end - 1)))) {
    return parse_endpoint(text, usual_port);
  }
  return {std::string(text.substr(0, end + 1)),
          parse_endpoint(fmt::format("ipv6{}", text.substr(end + 1)), usual_port).port};
}

}  // namespace

Endpoint parse_endpoint(std::string_view text, std::uint16_t usual_port) {
  const std::vector<std::string_view> parts = split(trimmed(text), ':');
  const auto fault = [&](std::string_view why) {
    return Error(fmt::format("'{}' is not HOST or HOST:PORT: {}", clean_text(text, 80), why));
  };
  if (parts.size() > 2) throw fault("only IPv4 is supported");
  const std::string_view host = parts.front();
  if (host.empty()) throw fault("the host is missing");
  if (host.size() > longest_host_name || !std::ranges::all_of(host, [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_';
      })) {
    throw fault("a host has only letters, digits, dots and hyphens");
  }
  if (parts.size() == 1) return {std::string(host), usual_port};
  const double port = parse_number(parts.back()).value_or(0);
  if (port < 1 || port > 65535 || port != double(int(port))) throw fault("a port is 1 to 65535");
  return {std::string(host), std::uint16_t(port)};
}

Endpoint parse_server(std::string_view text, std::uint16_t usual_port) {
  if (text.size() > longest_link)
    throw Error(fmt::format("a link has at most {} bytes", longest_link));
  text = trimmed(text);
  // Mail and chat programs put links between these.
  if (text.size() > 1 && std::string_view("<\"").find(text.front()) != std::string_view::npos)
    text = text.substr(1, text.find_first_of(">\"", 1) - 1);
  const std::size_t mark = text.find("://");
  // A browser's address bar leaves "http://" out, but keeps the slash.
  if (mark == std::string_view::npos && text.find('/') == std::string_view::npos)
    return parse_endpoint(text, usual_port);
  const std::string name = mark == std::string_view::npos ? "http" : keyword(text.substr(0, mark));
  const auto scheme = std::ranges::find(schemes, name, &Scheme::name);
  if (scheme == schemes.end()) {
    throw Error(
        fmt::format("'{}' is not a link to a server, which starts with http://, https:// or {}",
                    clean_text(text, 80), link_scheme));
  }
  if (mark != std::string_view::npos) text.remove_prefix(mark + 3);
  text = text.substr(0, text.find('#'));
  if (const std::size_t query = text.find('?'); query != std::string_view::npos) {
    const std::string named = connect_parameter(text.substr(query + 1));
    // A page can only have been given a web port.
    if (!named.empty())
      return parse_server(named.find('/') == std::string::npos ? named + '/' : named, usual_port);
    text = text.substr(0, query);
  }
  const std::size_t slash = std::min(text.find('/'), text.size());
  Endpoint endpoint =
      parse_authority(text.substr(0, slash), scheme->port != 0 ? scheme->port : usual_port);
  endpoint.kind = scheme->kind;
  endpoint.secure = scheme->secure;
  endpoint.game_port = usual_port;
  std::string_view path = text.substr(slash);
  if (path.ends_with(".html")) path = path.substr(0, path.rfind('/'));
  if (!std::ranges::all_of(path, [](unsigned char c) { return std::isgraph(c) != 0; }))
    throw Error(fmt::format("'{}' is not a link: it has spaces in it", clean_text(text, 80)));
  endpoint.folder = std::string(path) + (path.ends_with('/') ? "" : "/");
  return endpoint;
}

}  // namespace rb::net
