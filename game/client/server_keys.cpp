#include "game/client/server_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/text.h"
#include "engine/net/address.h"
#include "engine/net/endpoint.h"
#include "game/client/browser/bookmarks.h"
#include "game/protocol/lobby.h"

namespace rb::client {
namespace {

constexpr std::size_t most_other_keys = 100;

struct KnownServer {
  std::string address;
  std::string key;
};

Path keys_file(const Path& bookmarks) { return bookmarks.parent_path() / "server_keys.toml"; }

/// The same for every way of typing one host and port.
std::string canonical_address(const std::string& server) {
  try {
    const net::Endpoint endpoint = net::parse_server(server, protocol::default_port);
    return fmt::format("{}:{}", keyword(endpoint.host), endpoint.port);
  } catch (const Error&) {
    return server;
  }
}

/// Empty when the bookmarks are damaged, and so might name any server.
std::optional<std::set<std::string>> favourite_addresses(const Path& bookmarks) {
  try {
    std::set<std::string> addresses;
    for (const std::string& server : read_bookmarks(bookmarks).favourites)
      addresses.insert(canonical_address(server));
    return addresses;
  } catch (const Error&) {
    return {};
  }
}

/// Latest first.
std::vector<KnownServer> read_known_servers(const Path& file) {
  std::vector<KnownServer> servers;
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return servers;
  try {
    const std::optional<DataValue> list = DataValue::read(file).find("server");
    for (const DataValue& entry : list ? list->list() : std::vector<DataValue>{}) {
      servers.push_back(
          {canonical_address(entry.at("address").text(300)), keyword(entry.at("key").text(100))});
    }
  } catch (const Error& error) {
    throw Error(fmt::format("{}; {}", error.what(), keep_aside(file)));
  }
  return servers;
}

}  // namespace

std::string favourite_key(const Path& bookmarks, const std::string& server) {
  const std::string address = canonical_address(server);
  const auto favourites = favourite_addresses(bookmarks);
  if (favourites && !favourites->contains(address)) return "";
  const std::vector<KnownServer> servers = read_known_servers(keys_file(bookmarks));
  const auto found = std::ranges::find(servers, address, &KnownServer::address);
  return found == servers.end() ? "" : found->key;
}

void remember_key(const Path& bookmarks, const std::string& server, const std::string& key) {
  const std::string address = canonical_address(server);
  std::vector<KnownServer> servers = read_known_servers(keys_file(bookmarks));
  const bool known =
      std::erase_if(servers, [&](const KnownServer& old) { return old.address == address; }) > 0;
  if (key.empty() && !known) return;
  if (!key.empty()) servers.insert(servers.begin(), {address, key});

  const auto favourites = favourite_addresses(bookmarks);
  DataWriter writer;
  writer.whole("format", data_format);
  std::size_t others = 0;
  for (const KnownServer& entry : servers) {
    if (favourites && !favourites->contains(entry.address) && ++others > most_other_keys) continue;
    writer.table_in_list("server");
    writer.text("address", entry.address);
    writer.text("key", entry.key);
  }
  writer.save(keys_file(bookmarks));
}

}  // namespace rb::client
