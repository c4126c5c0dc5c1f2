#include "game/app/play/match_connection.h"

#include <algorithm>
#include <utility>

namespace rb::app {
namespace {

/// A local match's clock advances by at most this much between two frames.
constexpr double max_local_step_seconds = 0.25;

client::SessionOptions aimed_at(LocalServer* local_server, client::SessionOptions options) {
  if (local_server == nullptr) return options;
  options.server = net::address_text(local_server->address());
  options.dial = [local_server, conditions = options.conditions] {
    return local_server->dial(conditions);
  };
  return options;
}

}  // namespace

MatchConnection::MatchConnection(client::SessionOptions options,
                                 std::unique_ptr<LocalServer> local_server)
    : local_server_(std::move(local_server)),
      server_address_(options.server),
      session_(aimed_at(local_server_.get(), std::move(options))) {}

void MatchConnection::update(double now, const client::Controls& controls) {
  if (!local_server_) {
    session_.update(now, controls);
    return;
  }
  // Both sides share one clock that skips a stall, so neither sees the other fall silent.
  local_seconds_ += std::min(now - last_update_.value_or(now), max_local_step_seconds);
  last_update_ = now;
  session_.update(local_seconds_, controls);
  local_server_->update(local_seconds_);
}

int MatchConnection::guest_count() const {
  return is_hosted() ? std::max(local_server_->human_count() - 1, 0) : 0;
}

std::string MatchConnection::lan_address() const {
  if (!is_hosted()) return "";
  const std::vector<net::Interface> networks = net::lan_interfaces();
  return net::address_text({networks.empty() ? net::loopback_host : networks.front().host,
                            *local_server_->hosted_port()});
}

}  // namespace rb::app
