#include "server/host/server.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "engine/net/combined_transport.h"
#include "server/host/config_check.h"
#include "server/host/gateway/identity_file.h"

namespace rb::server {
namespace {

constexpr double seconds_per_tick = 1.0 / ticks_per_second;
/// After a longer stall the missed ticks are skipped, and not played all at once.
constexpr double longest_catch_up_seconds = 0.5;
constexpr double idle_sleep_seconds = 1;
constexpr double ban_sync_seconds = 2;
constexpr double ban_retry_seconds = 15;
constexpr double measuring_seconds = 0.5;

}  // namespace

Server::Server(std::function<Config()> configure, std::unique_ptr<net::Transport> transport,
               Log log, std::uint64_t seed)
    : configure_(std::move(configure)),
      parts_(configure_(), std::move(log), std::move(transport), *this, seed),
      admin_(parts_, {[this] { return reload(); }, [this] { shut_down(); },
                      [this](bool paused) { pause(paused); }}) {
  remote_admin_.set_keys(RemoteAdmin::make_keys(config(), remote_admin_.salt()));
  if (!config().is_private) load_identity_key();
  parts_.disk.post([data = config().data()] {
    for (const Path& folder :
         {data, data / "learned", data / "server-replays", cache_folder() / "nav"})
      remove_abandoned_drafts(folder);
    return Worker::Completion();
  });
}

Server::Server(std::function<Config()> configure,
               std::vector<std::unique_ptr<net::Transport>> transports, Log log, std::uint64_t seed)
    : Server(std::move(configure), net::combine(std::move(transports)), std::move(log), seed) {}

void Server::load_identity_key() {
  try {
    parts_.gateway.set_identity(load_identity(config().identity()));
  } catch (const Error& error) {
    // A server that can store nothing still runs, but a key that is there must be usable.
    std::error_code ignored;
    if (!config().identity_file.empty() || std::filesystem::exists(config().identity(), ignored))
      throw;
    parts_.log.warn(fmt::format("the identity will change at each start: {}", error.what()));
  }
}

Outcome Server::reload() {
  return Outcome::after(parts_.loader, [this, configure = configure_, salt = remote_admin_.salt(),
                                        ban_file = config().ban_file()] {
    const Config read = configure();
    const auto roster = load_roster(read);
    const auto catalog = std::make_shared<MapCatalog>();
    check_maps(read, *catalog);
    if (!read.is_private) check_storage(read);
    if (read.ban_file() != ban_file) read_ban_file(ban_file);
    return [this, read, roster, catalog, keys = RemoteAdmin::make_keys(read, salt)] {
      const std::vector<std::string_view> kept = parts_.settings.replace(read);
      remote_admin_.set_keys(keys);
      parts_.match_host.set_roster(roster);
      parts_.match_host.rotation().forget(catalog);
      parts_.apply_settings();
      return after_ban_sync(parts_, [kept] {
        if (kept.empty()) return Outcome{"reloaded"};
        return Outcome{
            fmt::format("reloaded, but only a restart changes {}", fmt::join(kept, ", "))};
      });
    };
  });
}

void Server::pause(bool paused) {
  paused_ = paused;
  parts_.gateway.broadcast(protocol::Pause{paused});
}

void Server::close() {
  if (!std::exchange(open_, false)) return;
  for (const ClientInfo& client : parts_.gateway.clients())
    parts_.gateway.drop(client.id, {protocol::Reason::shutdown});
  listing_.sign_off();
}

void Server::shut_down() {
  running_ = false;
  close();
}

void Server::finish_writing() {
  parts_.match_host.stop_recording();
  if (parts_.bans.has_unsaved()) parts_.disk.post(parts_.bans.sync(unix_time()));
  parts_.disk.drain();
}

void Server::settle() {
  while (busy()) {
    parts_.loader.drain();
    parts_.disk.drain();
  }
}

std::string Server::run_command(std::string_view line) {
  Answer answer;
  admin_.submit(line, {}, [&](const Answer& given) { answer = given; });
  if (admin_.busy()) settle();
  if (answer.failed) throw Error(answer.text);
  return answer.text;
}

void Server::command(std::string_view line) {
  admin_.submit(line, {}, [this](const Answer& answer) {
    const Log::Level level = answer.failed ? Log::Level::warning : Log::Level::info;
    for (const std::string_view part : split(answer.text, '\n'))
      parts_.log.write({level, "answer", std::string(part)});
  });
}

std::optional<protocol::Disconnect> Server::refusal(net::Address from, bool reserved) {
  if (!open_) return {{protocol::Reason::shutdown}};
  return admission_.refusal(from, reserved);
}

void Server::refused(net::Address from, std::string_view name, const protocol::Disconnect& why) {
  admission_.note_refusal(from, name, why, now_);
}

void Server::ready(const ClientInfo& client) {
  lobby_.arrive(client);
  parts_.gateway.send(client.id, protocol::Pause{paused_});
}

void Server::left(const ClientInfo& client, protocol::Reason reason) {
  lobby_.depart(client, reason);
}

void Server::request(const ClientInfo& client, const protocol::Message& message) {
  lobby_.handle(client, message);
}

void Server::datagram(net::Address from, std::string_view content) {
  if (!open_) return;
  listing_.answer(from, content, now_);
  remote_admin_.answer(from, content, now_);
}

void Server::play_due_ticks() {
  if (!next_tick_at_ || now_ - *next_tick_at_ > longest_catch_up_seconds) next_tick_at_ = now_;
  for (; *next_tick_at_ <= now_; *next_tick_at_ += seconds_per_tick) {
    const double began = net::steady_seconds();
    parts_.match_host.tick();
    metrics_.count_tick(net::steady_seconds() - began);
  }
}

void Server::sync_bans_if_due() {
  if (now_ < sync_bans_at_ || parts_.disk.busy()) return;
  sync_bans_at_ = now_ + (parts_.bans.has_unsaved() ? ban_retry_seconds : ban_sync_seconds);
  parts_.disk.post([this, sync = parts_.bans.sync(unix_time())] {
    return [this, synced = sync()] {
      synced();
      if (!config().is_private) parts_.drop_banned();
    };
  });
}

void Server::update_metrics() {
  metrics_.humans = int(parts_.gateway.client_count());
  metrics_.bots = match_host().bot_count();
  metrics_.traffic = transport().traffic();
  metrics_.crawl_seconds = match_host().hosted_map().nav_cache->seconds();
  metrics_.unanswered_queries = listing_.unanswered_count();
  if (now_ < measure_at_) return;
  measure_at_ = now_ + measuring_seconds;
  metrics_.storage_problems =
      int(match_host().recorder().problems().size()) + int(!parts_.bans.problem().empty());
  int playing = 0;
  int total_ms = 0;
  int worst_ms = 0;
  for (const ClientInfo& client : parts_.gateway.clients()) {
    if (!client.loaded) continue;
    ++playing;
    total_ms += client.ping_ms;
    worst_ms = std::max(worst_ms, client.ping_ms);
  }
  metrics_.mean_ping_seconds = total_ms / 1000.0 / std::max(playing, 1);
  metrics_.worst_ping_seconds = worst_ms / 1000.0;
}

double Server::update(double now) {
  now_ = now;
  if (running_) parts_.loader.poll();
  parts_.disk.poll();
  lobby_.update(now, paused_);
  parts_.gateway.poll(now);
  if (!open_) return seconds_per_tick;
  listing_.update(now);
  sync_bans_if_due();
  const bool no_humans = parts_.gateway.client_count() == 0;
  if (no_humans) {
    paused_ = false;
    lobby_.update(now,
                  paused_);  // The last player's votes are undone before the next match is made.
    parts_.match_host.reset_for_next_visit();
  }
  if (paused_ || (no_humans && match_host().agent_count() == 0)) {
    next_tick_at_.reset();
  } else {
    play_due_ticks();
  }
  update_metrics();
  if (next_tick_at_) return *next_tick_at_ - now;
  return busy() ? seconds_per_tick / 2 : idle_sleep_seconds;
}

}  // namespace rb::server
