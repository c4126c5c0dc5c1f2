#include "game/client/browser/browser.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/crypto.h"
#include "engine/net/transport.h"
#include "game/client/browser/server_names.h"
#include "game/protocol/lobby.h"
#include "game/protocol/queries.h"
#include "game/world/game_mode.h"

namespace rb::client {
namespace {

constexpr int most_tries = 3;
constexpr double retry_seconds = 0.7;
constexpr int most_sends_per_update = 16;
constexpr std::size_t most_rows = 2048;
constexpr std::size_t most_recent = 12;

/// Where a search of the LAN sends its queries. With no network, that is this machine alone.
std::vector<net::Host> lan_search_hosts() {
  std::vector<net::Host> hosts;
  for (const net::Interface& network : net::lan_interfaces()) hosts.push_back(network.broadcast);
  if (hosts.empty()) hosts.push_back(net::loopback_host);
  return hosts;
}

/// Stores the names of the bookmarked servers that have a row, and forgets those of all others.
void keep_names(const Path& file, const Bookmarks& bookmarks, const std::vector<ServerRow>& rows) {
  const ServerNames before = read_server_names(file);
  ServerNames names = before;
  for (const ServerRow& row : rows) {
    if (!trimmed(row.name).empty()) names[row.address] = trimmed(row.name);
  }
  std::erase_if(names, [&](const auto& entry) {
    return std::ranges::count(bookmarks.favourites, entry.first) == 0 &&
           std::ranges::count(bookmarks.recent, entry.first) == 0;
  });
  if (names != before) write_server_names(file, names);
}

}  // namespace

Browser::Browser(BrowserOptions options) : options_(std::move(options)) {
  try {
    if (!options_.file.empty()) bookmarks_ = read_bookmarks(options_.file);
  } catch (const Error& error) {
    problems_.push_back(fmt::format("{}; {}.", error.what(), keep_aside(options_.file)));
    lasting_problems_ = 1;
  }
}

void Browser::store() {
  try {
    if (!options_.file.empty()) write_bookmarks(options_.file, bookmarks_);
  } catch (const Error& error) {
    problems_.emplace_back(error.what());
  }
  store_names();
}

void Browser::store_names() {
  try {
    if (!options_.file.empty()) keep_names(options_.file, bookmarks_, rows_);
  } catch (const Error& error) {
    problems_.emplace_back(error.what());
  }
}

void Browser::set_favourite(const std::string& address, bool favourite) {
  std::erase(bookmarks_.favourites, address);
  if (favourite) bookmarks_.favourites.push_back(address);
  row_of(address).favourite = favourite;
  store();
}

void Browser::remember(const std::string& address) {
  std::vector<std::string>& recent = bookmarks_.recent;
  std::erase(recent, address);
  recent.insert(recent.begin(), address);
  recent.resize(std::min(recent.size(), most_recent));
  store();
}

void Browser::set_masters(std::vector<std::string> masters) {
  bookmarks_.masters = std::move(masters);
  store();
}

ServerRow& Browser::row_of(const std::string& name) {
  const auto found = std::ranges::find(rows_, name, &ServerRow::address);
  return found != rows_.end() ? *found : rows_.emplace_back(ServerRow{name});
}

void Browser::add_probe(Probe::Kind kind, const std::string& name) {
  if (std::ranges::any_of(
          probes_, [&](const Probe& probe) { return probe.kind == kind && probe.name == name; }))
    return;
  try {
    const auto port =
        kind == Probe::Kind::master ? protocol::default_master_port : protocol::default_port;
    probes_.push_back({kind, name, net::Lookup(net::parse_server(name, port))});
  } catch (const Error& error) {
    problems_.emplace_back(error.what());
  }
}

void Browser::open(double now) {
  rows_.clear();
  probes_.clear();
  problems_.resize(lasting_problems_);
  now_ = opened_at_ = now;
  quiet_at_ = now + retry_seconds;
  challenge_ = std::uint32_t(net::random_number());
  try {
    socket_.emplace(net::Address{}, options_.lan);
  } catch (const Error& error) {
    problems_.emplace_back(error.what());
  }
  for (const std::string& name : bookmarks_.favourites) row_of(name).favourite = true;
  for (const std::string& name : bookmarks_.recent) row_of(name).recent = true;
  ServerNames names = options_.file.empty() ? ServerNames() : read_server_names(options_.file);
  for (ServerRow& row : rows_) {
    row.name = names[row.address];
    add_probe(Probe::Kind::server, row.address);
  }
  for (const std::string& name : bookmarks_.masters) add_probe(Probe::Kind::master, name);
  if (!options_.lan) return;
  for (const net::Host host : lan_search_hosts()) {
    for (int i = 0; i < protocol::lan_ports; ++i) {
      add_probe(Probe::Kind::broadcast,
                net::address_text({host, std::uint16_t(protocol::default_port + i)}));
    }
  }
}

void Browser::send_if_due(Probe& probe, int& budget) {
  if (probe.done || (probe.tries > 0 && now_ - probe.sent_at < retry_seconds)) return;
  const bool master = probe.kind == Probe::Kind::master;
  if (probe.tries == most_tries) {
    probe.done = true;
    if (master) problems_.push_back(fmt::format("The master {} did not answer.", probe.name));
    return;
  }
  try {
    const std::optional<net::Address> address = probe.lookup->address();
    if (probe.tries == 0) quiet_at_ = now_ + retry_seconds;
    if (!address || budget-- <= 0) return;
    probe.address = *address;
  } catch (const Error& error) {
    probe.done = true;
    problems_.emplace_back(error.what());
    return;
  }
  ++probe.tries;
  probe.sent_at = now_;
  const auto ask = [&](const std::string& query) {
    socket_->send(probe.address, as_bytes(fmt::format("{}{}", net::connectionless_mark, query)));
  };
  if (!master) {
    // The reply echoes the challenge, which tells when its query was sent.
    ask(fmt::format("getinfo {}-{}", challenge_, int((now_ - opened_at_) * 1000)));
    return;
  }
  // A master lists each server under the one version that its match needs.
  for (auto version = protocol::oldest_version; version <= protocol::newest_version; ++version) {
    ask(fmt::format("getservers {} {} empty full", protocol::game_name, version));
  }
}

void Browser::take_info(net::Address from, std::string_view text) {
  protocol::Info info = protocol::parse_info(text);
  const std::string prefix = fmt::format("{}-", challenge_);
  if (!info["challenge"].starts_with(prefix) || info["gamename"] != protocol::game_name) return;
  const double sent_ms = parse_number(info["challenge"].substr(prefix.size())).value_or(0);
  const auto fill = [&](ServerRow& row) {
    row.answered = true;
    row.incompatibility = incompatibility(protocol::requirements_in(info));
    row.compatible = row.incompatibility.empty();
    row.passworded = protocol::number_in(info, "g_needpass") != 0;
    row.instagib = protocol::number_in(info, "instagib") != 0;
    row.name = clean_text(info["hostname"], protocol::max_server_name_bytes);
    row.map = info["mapname"];
    for (int i = 0; i < mode_count; ++i) {
      if (info["gametype"] == mode_name(Mode(i))) row.mode = Mode(i);
    }
    row.bots = protocol::number_in(info, "bots");
    row.humans = std::max(protocol::number_in(info, "clients") - row.bots, 0);
    row.max_players = protocol::number_in(info, "sv_maxclients");
    row.ping_ms = int(std::clamp((now_ - opened_at_) * 1000 - sent_ms, 1.0, 9999.0));
  };
  bool asked = false;
  for (Probe& probe : probes_) {
    if (probe.kind != Probe::Kind::server || probe.address != from) continue;
    asked = true;
    // A server that was asked once and answers twice has also heard the LAN broadcast.
    ServerRow& row = row_of(probe.name);
    row.lan |= std::exchange(probe.done, true) && probe.tries == 1;
    const std::string stored = row.name;
    const bool first_answer = !row.answered;
    fill(row);
    if (first_answer && row.name != stored && (row.favourite || row.recent)) store_names();
  }
  if (asked || !options_.lan || rows_.size() >= most_rows) return;
  ServerRow& row = row_of(net::address_text(from));
  row.lan = true;
  fill(row);
}

void Browser::take_servers(net::Address from, std::string_view list) {
  const auto master = std::ranges::find_if(probes_, [&](const Probe& probe) {
    return probe.kind == Probe::Kind::master && probe.address == from;
  });
  if (master == probes_.end()) return;
  master->done = true;
  for (const auto& [host, port] : protocol::parse_server_list(list)) {
    const net::Address address{host, port};
    // A distant master has no business naming this machine's own ports.
    if (rows_.size() >= most_rows || (net::is_loopback(host) && !net::is_loopback(from.host)))
      continue;
    row_of(net::address_text(address)).listed = true;
    add_probe(Probe::Kind::server, net::address_text(address));
  }
}

void Browser::update(double now) {
  constexpr std::string_view info_reply = "\xFF\xFF\xFF\xFFinfoResponse\n";
  constexpr std::string_view master_reply = "\xFF\xFF\xFF\xFFgetserversResponse";
  now_ = now;
  if (!socket_) return;
  for (std::size_t taken = 0; taken < most_rows; ++taken) {
    const std::optional<net::Datagram> datagram = socket_->receive();
    if (!datagram) break;
    const std::string_view text = as_text(datagram->bytes);
    if (text.starts_with(info_reply)) take_info(datagram->from, text.substr(info_reply.size()));
    if (text.starts_with(master_reply))
      take_servers(datagram->from, text.substr(master_reply.size()));
  }
  int budget = most_sends_per_update;
  for (Probe& probe : probes_) send_if_due(probe, budget);
}

}  // namespace rb::client
