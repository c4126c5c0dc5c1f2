#include "server/host/server.h"

#include <fmt/format.h>

#include <ctime>
#include <functional>
#include <utility>

#include "engine/core/error.h"
#include "engine/net/combined_transport.h"

namespace rb::server {
namespace {

constexpr double seconds_per_tick = 1.0 / ticks_per_second;
/// After a longer stall the missed ticks are skipped, and not played all at once.
constexpr double longest_catch_up_seconds = 0.5;
constexpr double idle_sleep_seconds = 1;

}  // namespace

Server::Server(std::function<Config()> configure, std::unique_ptr<net::Transport> transport,
               Log log, std::uint64_t seed)
    : configure_(std::move(configure)),
      config_(configure_()),
      log_(std::move(log)),
      gateway_(std::move(transport), *this),
      match_host_(config_, log_, gateway_, seed),
      admin_(
          config_, log_, gateway_, match_host_,
          {[this] { reload(); }, [this] { shut_down(); }, [this](bool paused) { pause(paused); }}),
      lobby_(config_, log_, gateway_, match_host_, admin_),
      listing_(config_, log_, gateway_, match_host_),
      remote_admin_(log_, gateway_, admin_) {
  apply_config();
}

Server::Server(std::function<Config()> configure,
               std::vector<std::unique_ptr<net::Transport>> transports, Log log, std::uint64_t seed)
    : Server(std::move(configure), net::combine(std::move(transports)), std::move(log), seed) {}

void Server::apply_config() {
  gateway_.set_options({config_.name, config_.password});
  remote_admin_.set_password(config_.admin_password);
}

void Server::reload() {
  const Config before = std::exchange(config_, configure_());
  config_.data_folder = before.data_folder;
  try {
    match_host_.reconfigure();
  } catch (const Error&) {
    config_ = before;
    throw;
  }
  apply_config();
}

void Server::pause(bool paused) {
  paused_ = paused;
  gateway_.broadcast(protocol::Pause{paused});
}

void Server::shut_down() {
  if (!std::exchange(running_, false)) return;
  for (const ClientInfo& client : gateway_.clients())
    gateway_.drop(client.id, {protocol::Reason::shutdown});
  listing_.sign_off();
}

void Server::command(std::string_view line) {
  try {
    const std::string answer = run_command(line);
    for (const std::string_view part : split(answer, '\n')) log_.info(part);
  } catch (const Error& error) {
    log_.warn(error.what());
  }
}

std::optional<protocol::Disconnect> Server::refusal(net::Address from, bool /*reserved*/) {
  using protocol::Reason;
  if (!running_) return {{Reason::shutdown}};
  if (const Ban* ban = admin_.ban_of(from.host)) {
    return {{Reason::banned, fmt::format("It lasts {}. {}",
                                         time_left_text(*ban, std::time(nullptr)), ban->reason)}};
  }
  if (int(gateway_.client_count()) >= config_.player_limit()) return {{Reason::full}};
  return {};
}

void Server::ready(const ClientInfo& client) {
  lobby_.arrive(client);
  gateway_.send(client.id, protocol::Pause{paused_});
}

void Server::left(const ClientInfo& client, protocol::Reason reason) {
  lobby_.depart(client, reason);
}

void Server::request(const ClientInfo& client, const protocol::Message& message) {
  lobby_.handle(client, message);
}

void Server::datagram(net::Address from, std::string_view content) {
  if (!running_) return;
  listing_.answer(from, content, now_);
  remote_admin_.answer(from, content, now_);
}

void Server::play_due_ticks() {
  if (!next_tick_at_ || now_ - *next_tick_at_ > longest_catch_up_seconds) next_tick_at_ = now_;
  for (; *next_tick_at_ <= now_; *next_tick_at_ += seconds_per_tick) {
    const double began = net::steady_seconds();
    match_host_.tick();
    metrics_.count_tick(net::steady_seconds() - began);
  }
}

double Server::update(double now) {
  now_ = now;
  lobby_.update(now, paused_);
  gateway_.poll(now);
  if (!running_) return seconds_per_tick;
  listing_.update(now);
  if (gateway_.client_count() == 0) paused_ = false;
  const bool empty = gateway_.client_count() == 0 && match_host_.agent_count() == 0;
  // The next player to join gets a fresh match.
  if (empty && match_host_.state().tick() > 0) match_host_.play(match_host_.hosted_map());
  if (empty || paused_) {
    next_tick_at_.reset();
  } else {
    play_due_ticks();
  }
  metrics_.humans = int(gateway_.client_count());
  metrics_.bots = match_host_.bot_count();
  metrics_.traffic = transport().traffic();
  metrics_.crawl_seconds = match_host_.hosted_map().nav_cache->seconds();
  return next_tick_at_ ? *next_tick_at_ - now : idle_sleep_seconds;
}

}  // namespace rb::server
