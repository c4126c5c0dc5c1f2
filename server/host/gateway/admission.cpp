// The part of the Gateway that decides who gets a connection, and who keeps it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/net/password_proof.h"
#include "server/host/gateway/gateway.h"

namespace rb::server {
namespace {

constexpr double greeting_seconds = 20;
constexpr double sweep_seconds = 0.05;
/// With a full match this leaves the transport free slots, and lets a whole match join at once.
constexpr int most_ungreeted_links = 80;
constexpr double slowest_download_bytes_per_second = 16'000;
/// A client that lets more than this pile up is not reading.
constexpr std::size_t longest_backlog = 4096;

}  // namespace

protocol::Disconnect Gateway::please_update() {
  return {protocol::Reason::version, "Its match needs a newer one: please update."};
}

void Gateway::open_link(net::Peer peer, net::Address from) {
  // When too many have not said Hello, the oldest of the address that has the most gives way.
  std::map<net::Host, int> by_host;
  int ungreeted = 0;
  for (const auto& [other, link] : links_) {
    by_host[link.from.host] += int(link.client == 0);
    ungreeted += int(link.client == 0);
  }
  if (ungreeted >= most_ungreeted_links) {
    const auto oldest = std::ranges::max_element(links_, {}, [&](const auto& entry) {
      const Link& link = entry.second;
      return std::pair(link.client == 0 ? by_host[link.from.host] : 0, -link.opened_at);
    });
    close(oldest->first, {protocol::Reason::timed_out});
  }
  const Link& link = links_[peer] = {from, net::random_token(), now_};
  transport_->send(peer, net::Delivery::reliable,
                   protocol::encode(protocol::Challenge{.nonce = link.nonce}, link.version));
}

std::optional<protocol::Disconnect> Gateway::overdue(net::Peer peer, const Link& link) const {
  if (link.client == 0 ? now_ - link.opened_at > greeting_seconds
                       : transport_->backlog(peer) > longest_backlog) {
    return {{protocol::Reason::timed_out}};
  }
  if (link.client == 0 || options_.load_limit == 0) return {};
  const Client& client = clients_.at(link.client);
  const double limit =
      options_.load_limit + double(map_.size()) / slowest_download_bytes_per_second;
  if (client.snapshots || now_ - client.loading_since <= limit) return {};
  return {{protocol::Reason::timed_out, "The map took too long to load."}};
}

void Gateway::close_overdue() {
  next_sweep_at_ = now_ + sweep_seconds;
  std::vector<std::pair<net::Peer, protocol::Disconnect>> stalled;
  for (const auto& [peer, link] : links_) {
    if (const auto goodbye = overdue(peer, link)) stalled.emplace_back(peer, *goodbye);
  }
  for (const auto& [peer, goodbye] : stalled) close(peer, goodbye);
}

std::optional<protocol::Disconnect> Gateway::incompatibility(const protocol::Hello& hello) const {
  if (hello.version < protocol::oldest_version || hello.version > protocol::newest_version ||
      hello.tuning != tuning_fingerprint()) {
    return {{protocol::Reason::version}};
  }
  if (hello.version < needed_version_) return please_update();
  return {};
}

Gateway::PasswordCheck Gateway::check_password(const Link& link, const protocol::Hello& hello,
                                               const std::optional<net::Seal>& seal,
                                               bool rejoining) {
  const auto proves = [&](const std::string& password) {
    return net::same_token(hello.proof, net::password_proof(password, link.nonce, seal));
  };
  // Where there is no join password, one who fails still gets an ordinary seat.
  const auto failed = [&](const std::string& why) -> PasswordCheck {
    if (options_.password.empty()) return {};
    return {{{protocol::Reason::password, why}}};
  };
  // Trying without one is how a player learns that there is a password, so it is not a guess.
  if (proves("")) return failed("None was given.");
  // A player who is already in is not kept out by a neighbour's guesses.
  const double wait = rejoining ? 0 : password_guard_.seconds_to_wait(link.from.host, now_);
  if (wait > 0) {
    return failed(fmt::format("Too many wrong ones came from this address: try again in {} s.",
                              int(std::ceil(wait))));
  }
  if (proves(options_.reserved_password)) return {.reserved = true};
  if (proves(options_.password)) return {};
  password_guard_.count_wrong_guess(link.from.host, now_);
  return failed("A wrong one was given.");
}

std::optional<protocol::Disconnect> Gateway::check_address(net::Host host,
                                                           ClientId rejoining) const {
  if (options_.max_per_address == 0 || net::is_loopback(host)) return {};
  if (rejoining != 0 && clients_.at(rejoining).address.host == host) return {};
  const auto present = std::ranges::count_if(
      clients_, [&](const auto& entry) { return entry.second.address.host == host; });
  if (present < options_.max_per_address) return {};
  return {{protocol::Reason::full,
           fmt::format("It takes at most {} from one address.", options_.max_per_address)}};
}

void Gateway::greet(net::Peer peer, Link& link, const protocol::Hello& hello) {
  const auto known = std::ranges::find_if(clients_, [&](const auto& entry) {
    return net::same_token(entry.second.token, hello.token);
  });
  const ClientId rejoining = known != clients_.end() ? known->first : 0;
  const std::optional<net::Seal> seal = transport_->seal_of(peer);
  std::optional<protocol::Disconnect> refusal = incompatibility(hello);
  if (!refusal && !seal && options_.require_encryption) {
    refusal = {protocol::Reason::version, "It requires encryption: please update."};
  }
  const PasswordCheck password =
      refusal ? PasswordCheck{refusal} : check_password(link, hello, seal, rejoining != 0);
  refusal = password.refusal;
  if (!refusal && rejoining == 0) refusal = listener_.refusal(link.from, password.reserved);
  if (!refusal) refusal = check_address(link.from.host, rejoining);
  if (refusal) {
    const net::Address from = link.from;
    close(peer, *refusal);
    listener_.refused(from, hello.identity.name, *refusal);
    return;
  }
  link.client = rejoining != 0 ? rejoining : ++last_client_;
  Client& client = clients_[link.client];
  if (const auto old = links_.find(client.peer); old != links_.end()) {
    old->second.client = 0;
    close(client.peer, {protocol::Reason::replaced});
  }
  // Dialling again gives no more time to one that is still loading.
  if (rejoining == 0 || client.snapshots) client.loading_since = now_;
  client.id = link.client;
  client.address = link.from;
  client.identity = hello.identity;
  client.identity.bot = false;
  client.active_at = now_;
  client.sealed = seal.has_value();
  client.peer = peer;
  client.version = link.version = hello.version;
  client.token = hello.token;
  send(client.id, protocol::Welcome{options_.name});
  announce_match(client);
}

}  // namespace rb::server
