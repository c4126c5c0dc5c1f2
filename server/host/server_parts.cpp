#include "server/host/server_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb::server {

std::pair<std::string, std::string> first_word(std::string_view line) {
  line = trimmed(line);
  const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
  return {keyword(line.substr(0, space)), std::string(trimmed(line.substr(space)))};
}

std::int64_t unix_time() { return std::time(nullptr); }

ServerParts::ServerParts(Config first, Log to, std::unique_ptr<net::Transport> transport,
                         GatewayListener& listener, std::uint64_t seed)
    : settings(std::move(first)),
      log(std::move(to)),
      gateway(std::move(transport), listener),
      match_host(settings, log, gateway, loader, disk, seed) {
  apply_settings();
}

void ServerParts::apply_settings() {
  gateway.set_options({.name = config.name,
                       .password = config.password,
                       .reserved_password = config.reserved_password,
                       .require_encryption = config.require_encryption,
                       .max_per_address = config.max_per_address,
                       .load_limit = config.load_limit});
  match_host.reconfigure();
}

std::optional<protocol::Disconnect> ServerParts::ban_refusal(net::Host host) const {
  const Ban* ban = bans.find(host, unix_time());
  if (ban == nullptr) return {};
  return {{protocol::Reason::banned,
           fmt::format("It lasts {}. {}", time_left_text(ban->until, unix_time()), ban->reason)}};
}

void ServerParts::drop_banned() {
  for (const ClientInfo& client : gateway.clients()) {
    if (const auto goodbye = ban_refusal(client.address.host)) gateway.drop(client.id, *goodbye);
  }
}

ClientInfo ServerParts::find_client(const std::string& text) const {
  const auto [client, rest] = split_client(text);
  if (!rest.empty()) throw Error(fmt::format("no player is called '{}'", clean_text(text, 60)));
  return client;
}

std::pair<ClientInfo, std::string> ServerParts::split_client(const std::string& text) const {
  const auto [word, rest] = first_word(text);
  const std::string lowered = keyword(text) + " ";
  std::optional<ClientInfo> named;
  std::size_t longest = 0;
  for (const ClientInfo& client : gateway.clients()) {
    // A number wins, so that nobody avoids a kick by using another player's number as a name.
    if (word == fmt::format("#{}", client.id) || word == std::to_string(client.id))
      return {client, rest};
    const std::string name = keyword(match_host.name_of(client)) + " ";
    if (!word.starts_with('#') && lowered.starts_with(name) && name.size() > longest) {
      named = client;
      longest = name.size();
    }
  }
  if (!named) throw Error(fmt::format("no player is called '{}'", clean_text(word, 60)));
  return {*named, std::string(trimmed(text.substr(longest - 1)))};
}

}  // namespace rb::server
