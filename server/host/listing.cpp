#include "server/host/listing.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/version.h"

namespace rb::server {
namespace {

constexpr std::string_view heartbeat = "heartbeat DarkPlaces\n";
constexpr double heartbeat_seconds = 180;
/// Masters sort servers by protocol and by being empty, so they hear sooner when either changes.
constexpr double change_seconds = 10;
constexpr std::size_t longest_challenge = 64;

}  // namespace

Listing::Listing(const Config& config, const Log& log, Gateway& gateway,
                 const MatchHost& match_host)
    : config_(config), log_(log), gateway_(gateway), match_host_(match_host) {
  for (const std::string& master : config.masters) {
    masters_.push_back({net::parse_endpoint(master, protocol::default_master_port)});
  }
}

protocol::Info Listing::info(std::string_view challenge) const {
  const int humans = int(gateway_.client_count());
  protocol::Info info{{"gamename", std::string(protocol::game_name)},
                      {"version", version()},
                      {"hostname", config_.name},
                      {"sv_hostname", config_.name},
                      {"mapname", match_host_.hosted_map().name},
                      {"gametype", std::string(mode_name(match_host_.rules().mode))},
                      {"instagib", match_host_.rules().instagib ? "1" : "0"},
                      {"g_needpass", config_.password.empty() ? "0" : "1"},
                      {"clients", std::to_string(humans + match_host_.bot_count())},
                      {"g_humanplayers", std::to_string(humans)},
                      {"bots", std::to_string(match_host_.bot_count())},
                      {"sv_maxclients", std::to_string(config_.player_limit())}};
  protocol::add_requirements(
      {gateway_.needed_version(), protocol::newest_version, tuning_fingerprint()}, info);
  if (!challenge.empty()) info["challenge"] = challenge.substr(0, longest_challenge);
  return info;
}

std::string Listing::player_lines() const {
  std::string lines;
  const auto add = [&](int points, int ping, const std::string& name) {
    lines += fmt::format("{} {} \"{}\"\n", points, ping, protocol::info_value(name));
  };
  for (const ClientInfo& client : gateway_.clients()) {
    const Player* player = match_host_.state().player(client.seat);
    add(player != nullptr ? player->score.points : 0, client.ping_ms, match_host_.name_of(client));
  }
  for (const Player& player : match_host_.state().players) {
    if (player.present && player.identity.bot) add(player.score.points, 0, player.identity.name);
  }
  return lines;
}

void Listing::answer(net::Address from, std::string_view query, double now) {
  query = query.substr(0, query.find_first_of(std::string_view("\n\0", 2)));
  const std::string_view verb = query.substr(0, query.find(' '));
  if ((verb != "getinfo" && verb != "getstatus") || !limits_.allows(from.host, now)) return;
  const std::string keys = protocol::format_info(info(trimmed(query.substr(verb.size()))));
  gateway_.send_datagram(from, verb == "getinfo"
                                   ? "infoResponse\n" + keys
                                   : "statusResponse\n" + keys + "\n" + player_lines());
}

void Listing::update(double now) {
  const MasterGroup group{gateway_.client_count() == 0, gateway_.needed_version()};
  if (!beat_at_ || now - *beat_at_ > (group == beat_group_ ? heartbeat_seconds : change_seconds)) {
    beat_at_ = now;
    beat_group_ = group;
    // Looked up for every beat, since a master may move.
    for (Master& master : masters_) master.lookup.emplace(master.endpoint);
  }
  for (Master& master : masters_) {
    try {
      const auto address = master.lookup ? master.lookup->address() : std::nullopt;
      if (!address) continue;
      master.address = address;
      gateway_.send_datagram(*address, heartbeat);
    } catch (const Error& error) {
      log_.warn(fmt::format("cannot reach a master: {}", error.what()));
    }
    master.lookup.reset();
  }
}

void Listing::sign_off() {
  for (const Master& master : masters_) {
    if (master.address) gateway_.send_datagram(*master.address, heartbeat);
  }
}

}  // namespace rb::server
