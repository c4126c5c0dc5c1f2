#include "server/host/listing.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/core/version.h"
#include "server/host/player_names.h"

namespace rb::server {
namespace {

constexpr std::size_t longest_challenge = 64;

}  // namespace

int Listing::listed_seats() const {
  const int humans = std::min(int(parts_.gateway.client_count()), parts_.config.player_limit());
  return std::max(parts_.config.public_limit(), humans);
}

protocol::Info Listing::info(std::string_view challenge) const {
  const int humans = int(parts_.gateway.client_count());
  protocol::Info info{{"gamename", std::string(protocol::game_name)},
                      {"version", version()},
                      {"hostname", parts_.config.name},
                      {"sv_hostname", parts_.config.name},
                      {"mapname", parts_.match_host.hosted_map().name},
                      {"gametype", std::string(mode_name(parts_.match_host.rules().mode))},
                      {"instagib", parts_.match_host.rules().instagib ? "1" : "0"},
                      {"g_needpass", parts_.config.password.empty() ? "0" : "1"},
                      {"clients", std::to_string(humans + parts_.match_host.bot_count())},
                      {"g_humanplayers", std::to_string(humans)},
                      {"bots", std::to_string(parts_.match_host.bot_count())},
                      {"sv_maxclients", std::to_string(listed_seats())}};
  protocol::add_requirements(
      {parts_.gateway.needed_version(), protocol::newest_version, tuning_fingerprint()}, info);
  if (!challenge.empty()) info["challenge"] = challenge.substr(0, longest_challenge);
  return info;
}

std::string Listing::player_lines() const {
  std::string lines;
  const auto add = [&](int points, int ping, const std::string& name) {
    lines += fmt::format("{} {} \"{}\"\n", points, ping, protocol::info_value(name));
  };
  for (const ClientInfo& client : parts_.gateway.clients()) {
    const Player* player = parts_.match_host.state().player(client.seat);
    // A name is checked only once its player has loaded the map.
    add(player != nullptr ? player->score.points : 0, client.ping_ms,
        client.loaded ? parts_.match_host.name_of(client) : std::string(plain_name));
  }
  for (const Player& player : parts_.match_host.state().players) {
    if (player.present && player.identity.bot) add(player.score.points, 0, player.identity.name);
  }
  return lines;
}

void Listing::answer(net::Address from, std::string_view query, double now) {
  query = query.substr(0, query.find_first_of(std::string_view("\n\0", 2)));
  const std::string_view verb = query.substr(0, query.find(' '));
  const bool brief = verb == "getinfo";
  if (!brief && verb != "getstatus") return;
  // No flood may keep the server off its masters' lists.
  const bool awaited = brief && heartbeats_.take_getinfo(from);
  if (awaited || queries_.allows(from.host, now)) {
    const std::string keys = protocol::format_info(info(trimmed(query.substr(verb.size()))));
    const std::string reply =
        brief ? "infoResponse\n" + keys : "statusResponse\n" + keys + "\n" + player_lines();
    const auto bytes = double(net::connectionless_mark.size() + reply.size());
    RateLimit status_bytes = status_bytes_;
    if (awaited ||
        ((brief || status_bytes.allows(now, bytes)) && bytes_.allows(from.host, now, bytes))) {
      status_bytes_ = status_bytes;  // Only what is sent is counted.
      parts_.gateway.send_datagram(from, reply);
      return;
    }
  }
  ++unanswered_count_;
}

void Listing::update(double now) {
  const int humans = int(parts_.gateway.client_count());
  heartbeats_.update(
      parts_.config.masters,
      {humans == 0, humans >= listed_seats(),
       humans + parts_.match_host.bot_count() >= listed_seats(), parts_.gateway.needed_version()},
      now);
}

}  // namespace rb::server
