// The admin command that shows the match and everybody in it.
#include <fmt/format.h>

#include "game/world/game_mode.h"
#include "server/host/admin_command.h"
#include "server/host/server_parts.h"
#include "server/match/bot.h"

namespace rb::server {
namespace {

std::string match_line(const MatchHost& match_host) {
  const WorldState& state = match_host.state();
  std::string text = state.phase == Phase::warmup         ? "warm-up"
                     : state.phase == Phase::countdown    ? "countdown"
                     : state.phase == Phase::sudden_death ? "sudden death"
                     : is_finished(state.phase)           ? "results"
                                                          : "playing";
  if (state.phase_ends == never) {
    text += ", no time limit";
  } else {
    const Tick seconds = std::max<Tick>(state.phase_ends - state.tick() + ticks_per_second - 1, 0) /
                         ticks_per_second;
    text += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
  }
  if (match_host.rules().score_limit > 0)
    text += fmt::format(", score limit {}", match_host.rules().score_limit);
  if (has_teams(match_host.rules().mode))
    text += fmt::format(", red {} to blue {}", state.team_scores[0], state.team_scores[1]);
  return text;
}

std::string standing_text(const Player* player) {
  if (player == nullptr) return "loading";
  if (player->spectating) return "spectating";
  const std::string points = fmt::format("{} points", player->score.points);
  return player->team == Team::none ? points
                                    : fmt::format("{}, {}", team_name(player->team), points);
}

}  // namespace

Outcome command::status(const CommandCall& call) {
  ServerParts& parts = call.parts;
  const MatchHost& match_host = parts.match_host;
  const WorldState& state = match_host.state();
  std::string text =
      fmt::format("{}: {} on {}, {} humans of {}, {} bots (fill {}, skill {})", parts.config.name,
                  mode_name(match_host.hosted_map().mode), match_host.hosted_map().name,
                  parts.gateway.client_count(), parts.config.player_limit(), match_host.bot_count(),
                  match_host.fill(), skill_text(parts.config.skill));
  for (const ClientInfo& client : parts.gateway.clients()) {
    const bool muted = parts.mutes.find(client.address.host, unix_time()) != nullptr;
    text +=
        fmt::format("\n#{} {} {} ms, {}{}{}: {}", client.id, net::address_text(client.address),
                    client.ping_ms, muted ? "muted, " : "", client.sealed ? "" : "unencrypted, ",
                    standing_text(state.player(client.seat)), match_host.name_of(client));
  }
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player* player = state.player(seat);
    if (player == nullptr || !player->identity.bot) continue;
    const Bot* bot = match_host.match().bot(seat);
    const std::string kind =
        bot != nullptr ? fmt::format("bot {}, skill {}", bot->character->id, skill_text(bot->skill))
                       : "agent";
    text += fmt::format("\n{}, {}: {}", kind, standing_text(player), player->identity.name);
  }
  text += "\nmatch: " + match_line(match_host);
  if (const protocol::VoteStatus& vote = parts.vote.status(); vote.open) {
    text += fmt::format("\nvote: {} {} yes and {} no, {} needed", vote.question, vote.yes, vote.no,
                        vote.needed);
  }
  text += "\nidentity: " + parts.gateway.fingerprint();
  if (!parts.bans.problem().empty()) text += "\nwarning: bans: " + parts.bans.problem();
  for (const std::string& problem : match_host.recorder().problems())
    text += "\nwarning: " + problem;
  return {text};
}

}  // namespace rb::server
