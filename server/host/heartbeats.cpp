#include "server/host/heartbeats.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "game/protocol/queries.h"

namespace rb::server {
namespace {

constexpr std::string_view heartbeat = "heartbeat DarkPlaces\n";
constexpr double heartbeat_seconds = 180;
/// The least time between heartbeats, however often the server's state changes.
constexpr double change_seconds = 2;
/// Each retry waits twice as long as the one before, up to the longest.
constexpr double first_retry_seconds = 3;
constexpr double longest_retry_seconds = 60;
constexpr int heartbeats_before_warning = 3;

double seconds_between_beats(int unanswered) {
  if (unanswered == 0) return heartbeat_seconds;
  return std::min(first_retry_seconds * (1 << std::min(unanswered - 1, 8)), longest_retry_seconds);
}

}  // namespace

void Heartbeats::update(const std::vector<std::string>& names, const ListedState& state,
                        double now) {
  if (!std::ranges::equal(names, masters_, {}, {}, &Master::name)) {
    masters_.clear();
    for (const std::string& name : names) masters_.push_back({name});
  }
  for (Master& master : masters_) {
    try {
      beat_if_due(master, state, now);
    } catch (const Error& error) {
      master.lookup.reset();
      if (master.unanswered == 1) log_.warn(fmt::format("cannot reach a master: {}", error.what()));
    }
  }
}

void Heartbeats::beat_if_due(Master& master, const ListedState& state, double now) {
  const double wait =
      state == master.told ? seconds_between_beats(master.unanswered) : change_seconds;
  if (!master.lookup && (!master.beat_at || now - *master.beat_at > wait)) {
    master.beat_at = now;
    master.told = state;
    if (master.unanswered++ == heartbeats_before_warning) {
      log_.warn(fmt::format("the master {} does not answer, or cannot reach this server's port",
                            master.name));
    }
    // Looked up for every beat, since a master may move.
    master.lookup.emplace(net::parse_endpoint(master.name, protocol::default_master_port));
  }
  const std::optional<net::Address> address =
      master.lookup ? master.lookup->address() : std::nullopt;
  if (!address) return;
  master.address = address;
  master.lookup.reset();
  gateway_.send_datagram(*address, heartbeat);
}

bool Heartbeats::take_getinfo(net::Address from) {
  bool awaited = false;
  for (Master& master : masters_) {
    if (master.address != from) continue;
    const int heartbeats = std::exchange(master.unanswered, 0);
    awaited |= heartbeats > 0;
    if (heartbeats > heartbeats_before_warning)
      log_.info(fmt::format("the master {} answers again", master.name));
  }
  return awaited;
}

void Heartbeats::sign_off() {
  for (const Master& master : masters_) {
    if (master.address) gateway_.send_datagram(*master.address, heartbeat);
  }
}

}  // namespace rb::server
