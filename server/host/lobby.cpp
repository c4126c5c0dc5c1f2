#include "server/host/lobby.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb::server {
namespace {

std::string vote_help() {
  return "/vote map NAME, /vote mode " + mode_list("|", "|") +
         ", /vote skill 1-5|auto, /vote kick PLAYER, /vote next; then /yes or /no. /maps lists the "
         "maps.";
}

std::string_view departure_text(protocol::Reason reason) {
  using enum protocol::Reason;
  if (reason == kicked || reason == flooding || reason == malformed) return "was kicked";
  return reason == banned ? "was banned" : reason == timed_out ? "lost the connection" : "left";
}

}  // namespace

void Lobby::tell(const ClientInfo& client, std::string text) {
  gateway_.send(client.id, protocol::ChatLine{.text = std::move(text)});
}

void Lobby::arrive(const ClientInfo& client) {
  match_host_.seat(client);
  const ClientInfo* seated = gateway_.client(client.id);
  if (seated == nullptr) return;
  const auto [member, is_new] = members_.try_emplace(client.id);
  member->second.playing_since = now_;
  gateway_.send(client.id, vote_.status());
  if (!is_new) return;
  const std::string name = match_host_.name_of(*seated);
  log_.info(fmt::format("#{} {} joined as {}", client.id, net::address_text(client.address), name));
  if (gateway_.client_count() > 1) match_host_.announce(name + " joined.");
  for (const std::string_view line : split(config_.message, '\n')) {
    if (!trimmed(line).empty()) tell(client, std::string(line));
  }
}

void Lobby::depart(const ClientInfo& client, protocol::Reason reason) {
  const std::string text =
      fmt::format("{} {}", match_host_.name_of(client), departure_text(reason));
  match_host_.unseat(client);
  log_.info(fmt::format("#{} {}", client.id, text));
  if (members_.erase(client.id) > 0) match_host_.announce(text + ".");
}

void Lobby::handle(const ClientInfo& client, const protocol::Message& message) {
  const auto member = members_.find(client.id);
  const auto* side = std::get_if<protocol::ChangeSide>(&message);
  const auto* say = std::get_if<protocol::Say>(&message);
  const auto* typed = std::get_if<protocol::LobbyCommand>(&message);
  if (member == members_.end()) {
    if (side != nullptr) match_host_.change_side(client, side->side);
    return;
  }
  RateLimit& limit =
      say != nullptr || typed != nullptr ? member->second.chat : member->second.changes;
  if (!limit.allows(now_)) {
    tell(client, "Slow down: that was not passed on.");
  } else if (say != nullptr) {
    chat(client, *say);
  } else if (typed != nullptr) {
    command(client, typed->text);
  } else if (side != nullptr) {
    match_host_.change_side(client, side->side);
  } else {
    match_host_.rename(client);
  }
}

void Lobby::chat(const ClientInfo& client, const protocol::Say& say) {
  const Player* player = match_host_.state().player(client.seat);
  if (player == nullptr || trimmed(say.text).empty()) return;
  if (admin_.is_muted(client.address.host)) {
    tell(client, "You are muted.");
    return;
  }
  using Kind = protocol::ChatLine::Kind;
  const bool team_only = say.team_only && has_teams(match_host_.rules().mode);
  log_.info(fmt::format("#{} {} says: {}", client.id, player->identity.name, say.text));
  match_host_.say({team_only ? Kind::team : Kind::all, client.seat, player->team,
                   player->identity.name, say.text});
}

VoteProposal Lobby::proposal_of(const ClientInfo& caller, const std::string& arguments) {
  const auto [subject, choice] = first_word(arguments);
  if (subject == "next") return {"Go to the next map?", "next"};
  if (subject == "skill") {
    const std::string skill = skill_text(parse_skill(choice));
    return {fmt::format("Set the bots' skill to {}?", skill), "skill " + skill};
  }
  if (subject == "mode") {
    const Mode mode = parse_mode(choice);
    if (const auto why = why_unplayable(match_host_.hosted_map().terrain->map(), mode))
      throw Error(*why);
    return {fmt::format("Play {}?", mode_title(mode)), fmt::format("mode {}", mode_name(mode))};
  }
  if (subject == "map") {
    const std::optional<std::string> source = match_host_.rotation().source_of(choice);
    if (!source)
      throw Error(fmt::format("the maps are {}", fmt::join(match_host_.rotation().names(), ", ")));
    const HostedMap hosted_map = load_hosted_map(*source, default_mode);
    const Mode mode = why_unplayable(hosted_map.terrain->map(), match_host_.hosted_map().mode)
                          ? default_mode
                          : match_host_.hosted_map().mode;
    return {fmt::format("Play {} on {}?", mode_title(mode), hosted_map.terrain->map().title),
            fmt::format("map {} {}", choice, mode_name(mode))};
  }
  if (subject != "kick") throw Error(vote_help());
  const ClientInfo target = admin_.find_client(choice);
  if (target.id == caller.id) throw Error("you can simply leave");
  // A ban would also hit the voters who share the address, so then it is only a kick.
  const bool shared =
      std::ranges::count(gateway_.clients(), target.address.host,
                         [](const ClientInfo& client) { return client.address.host; }) > 1;
  return {fmt::format("Kick {}?", match_host_.name_of(target)),
          shared ? fmt::format("kick #{} The players voted so.", target.id)
                 : fmt::format("ban #{} 5m The players voted so.", target.id),
          target.id};
}

void Lobby::command(const ClientInfo& client, const std::string& text) {
  auto [word, arguments] = first_word(text);
  if (word == "vote" && (keyword(arguments) == "yes" || keyword(arguments) == "no"))
    word = keyword(arguments);
  if (word == "yes" || word == "no") {
    vote_.cast(client.id, word == "yes");
  } else if (word == "maps") {
    tell(client, fmt::format("Maps: {}", fmt::join(match_host_.rotation().names(), ", ")));
  } else if (word != "vote") {
    tell(client, vote_help());
  } else if (!config_.votes) {
    tell(client, "This server has no votes.");
  } else if (const auto refusal = vote_.why_refused(client, now_)) {
    tell(client, *refusal);
  } else {
    try {
      vote_.open(proposal_of(client, arguments), client, match_host_.name_of(client), now_);
      log_.info(fmt::format("#{} calls a vote: {}", client.id, vote_.proposal().question));
    } catch (const Error& error) {
      tell(client, fmt::format("No vote: {}", error.what()));
    }
  }
}

void Lobby::count_votes() {
  const Vote::Result result = vote_.count(gateway_.clients(), now_);
  protocol::VoteStatus status = vote_.status();
  last_sent_status_.seconds_left = status.seconds_left;
  if (std::exchange(last_sent_status_, status) != status) gateway_.broadcast(status);
  if (result == Vote::Result::undecided) return;
  const bool passed = result == Vote::Result::passed;
  match_host_.announce(
      fmt::format("The vote {}: {}", passed ? "passed" : "failed", vote_.proposal().question));
  try {
    if (passed) log_.info("by vote: " + admin_.run(vote_.proposal().command));
  } catch (const Error& error) {
    log_.warn(fmt::format("a vote could not be carried out: {}", error.what()));
    match_host_.announce("It could not be carried out.");
  }
}

void Lobby::update(double now, bool paused) {
  now_ = now;
  if (vote_.status().open) count_votes();
  for (auto& [id, member] : members_) {
    const ClientInfo* client = gateway_.client(id);
    const Player* player = client != nullptr ? match_host_.state().player(client->seat) : nullptr;
    if (player == nullptr || player->spectating || paused ||
        is_finished(match_host_.state().phase)) {
      member.playing_since = now;
    } else if (config_.idle_limit > 0 &&
               now - std::max(client->active_at, member.playing_since) > config_.idle_limit) {
      match_host_.change_side(*client, protocol::SideRequest::spectate);
      tell(*client, "You were idle, so you are now a spectator.");
    }
  }
}

}  // namespace rb::server
