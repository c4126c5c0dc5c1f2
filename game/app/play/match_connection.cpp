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
      options_(aimed_at(local_server_.get(), std::move(options))) {
  if (is_hosted())
    invitation_.emplace(local_server_->hosted_port().value_or(0), local_server_->serves_page());
  add_player(0, options_.identity);
}

client::Session& MatchConnection::add_player(int number, Identity identity) {
  client::SessionOptions options = options_;
  options.identity = std::move(identity);
  return sessions_.try_emplace(number, std::move(options)).first->second;
}

void MatchConnection::update(double now, const AllControls& controls) {
  if (!local_server_) {
    for (auto& [number, each] : sessions_) each.update(now, controls[number]);
    return;
  }
  // Both sides share one clock that skips a stall, so neither sees the other fall silent.
  local_seconds_ += std::min(now - last_update_.value_or(now), max_local_step_seconds);
  last_update_ = now;
  for (auto& [number, each] : sessions_) each.update(local_seconds_, controls[number]);
  local_server_->update(local_seconds_);
}

int MatchConnection::guest_count() const {
  return is_hosted() ? std::max(local_server_->human_count() - int(sessions_.size()), 0) : 0;
}

}  // namespace rb::app
