#include "server/host/lobby.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "server/host/player_names.h"

namespace rb::server {
namespace {

constexpr double idle_check_seconds = 0.2;

std::string_view departure_text(protocol::Reason reason) {
  using enum protocol::Reason;
  if (reason == kicked || reason == flooding || reason == malformed) return "was kicked";
  return reason == banned ? "was banned" : reason == timed_out ? "lost the connection" : "left";
}

}  // namespace

void Lobby::tell(const ClientInfo& client, std::string text) {
  parts_.gateway.send(client.id, protocol::ChatLine{.text = std::move(text)});
}

void Lobby::log_event(std::string_view event, const ClientInfo& client, const std::string& what,
                      Log::Fields more) {
  more.insert(more.begin(), {{"client", std::to_string(client.id)},
                             {"address", net::address_text(client.address)},
                             {"name", parts_.match_host.name_of(client)}});
  parts_.log.event(event, fmt::format("#{} {}", client.id, what), std::move(more));
}

void Lobby::take_identity(const ClientInfo& client, Member& member) {
  const bool is_new = member.name.empty();
  const std::string& wanted = client.identity.name;
  const bool renames = is_new ? !wanted.empty() : wanted != member.asked.name;
  member.asked = client.identity;
  const Mute* mute = parts_.mutes.find(client.address.host, unix_time());
  std::optional<std::string> refusal = why_name_refused(wanted);
  if (!refusal && mute != nullptr && wanted != mute->name)
    refusal = "You are muted, so you cannot choose a name.";
  if (is_new) member.name = plain_name;
  if (renames && !refusal) member.name = wanted;

  const std::string before = parts_.match_host.name_of(client);
  Identity allowed = client.identity;
  allowed.name = member.name;
  parts_.match_host.set_identity(client, allowed);
  const std::string after = parts_.match_host.name_of(client);
  if (renames && refusal) {
    tell(client, *refusal);
    log_event("rename_refused", client, fmt::format("may not be called '{}': {}", wanted, *refusal),
              {{"wanted", wanted}});
  } else if (!is_new && after != before) {
    log_event("rename", client, fmt::format("{} is now called {}", before, after),
              {{"before", before}});
  }
}

void Lobby::arrive(const ClientInfo& client) {
  MatchHost& match_host = parts_.match_host;
  const auto [member, is_new] = members_.try_emplace(client.id);
  member->second.playing_since = now_;
  // One who reconnects may come back under another name.
  take_identity(client, member->second);
  match_host.seat(client);
  const ClientInfo* seated = parts_.gateway.client(client.id);
  if (seated == nullptr) return;
  parts_.gateway.send(client.id, parts_.vote.status());
  poll_.arrive(client.id);
  if (!is_new) return;
  const std::string name = match_host.name_of(*seated);
  log_event("join", *seated,
            fmt::format("{} joined as {}", net::address_text(client.address), name));
  if (parts_.gateway.client_count() > 1) match_host.announce(name + " joined.");
  for (const std::string_view line : split(parts_.config.message, '\n')) {
    if (!trimmed(line).empty()) tell(client, std::string(line));
  }
}

void Lobby::depart(const ClientInfo& client, protocol::Reason reason) {
  const std::string how(departure_text(reason));
  const std::string text = fmt::format("{} {}", parts_.match_host.name_of(client), how);
  log_event("leave", client, text, {{"how", how}});
  parts_.match_host.unseat(client);
  if (members_.erase(client.id) > 0) parts_.match_host.announce(text + ".");
}

void Lobby::handle(const ClientInfo& client, const protocol::Message& message) {
  const auto member = members_.find(client.id);
  const auto* side = std::get_if<protocol::ChangeSide>(&message);
  const auto* say = std::get_if<protocol::Say>(&message);
  const auto* typed = std::get_if<protocol::LobbyCommand>(&message);
  if (member == members_.end()) {
    if (side != nullptr) parts_.match_host.change_side(client, side->side);
    return;
  }
  if (const auto* request = std::get_if<protocol::EmoteRequest>(&message)) {
    if (!is_muted(client) && member->second.emotes.allows(now_))
      parts_.match_host.emote(client, request->emote);
    return;
  }
  if (const auto* choice = std::get_if<protocol::NextMatchChoice>(&message)) {
    poll_.choose(client.id, *choice);
    return;
  }
  RateLimit& limit =
      say != nullptr || typed != nullptr ? member->second.chat : member->second.changes;
  if (!limit.allows(now_)) {
    tell(client, "Slow down: that was not passed on.");
  } else if (say != nullptr) {
    chat(client, *say);
  } else if (typed != nullptr) {
    voting_.command(client, typed->text);
  } else if (side != nullptr) {
    parts_.match_host.change_side(client, side->side);
  } else {
    take_identity(client, member->second);
  }
}

bool Lobby::is_muted(const ClientInfo& client) const {
  return parts_.mutes.find(client.address.host, unix_time()) != nullptr;
}

void Lobby::chat(const ClientInfo& client, const protocol::Say& say) {
  MatchHost& match_host = parts_.match_host;
  const Player* player = match_host.state().player(client.seat);
  if (player == nullptr || trimmed(say.text).empty()) return;
  if (is_muted(client)) {
    tell(client, "You are muted.");
    return;
  }
  using Kind = protocol::ChatLine::Kind;
  const bool team_only = say.team_only && has_teams(match_host.rules().mode);
  log_event("chat", client, fmt::format("{} says: {}", player->identity.name, say.text),
            {{"text", say.text}});
  match_host.say({team_only ? Kind::team : Kind::all, client.seat, player->team,
                  player->identity.name, say.text});
}

void Lobby::update(double now, bool paused) {
  now_ = now;
  voting_.update(now);
  poll_.update(now);
  if (now < next_idle_check_at_) return;
  next_idle_check_at_ = now + idle_check_seconds;
  MatchHost& match_host = parts_.match_host;
  const int idle_limit = parts_.config.idle_limit;
  for (auto& [id, member] : members_) {
    const ClientInfo* client = parts_.gateway.client(id);
    const Player* player = client != nullptr ? match_host.state().player(client->seat) : nullptr;
    if (player == nullptr || player->spectating || paused ||
        is_finished(match_host.state().phase)) {
      member.playing_since = now;
    } else if (idle_limit > 0 &&
               now - std::max(client->active_at, member.playing_since) > idle_limit) {
      match_host.change_side(*client, protocol::SideRequest::spectate);
      tell(*client, "You were idle, so you are now a spectator.");
    }
  }
}

}  // namespace rb::server
