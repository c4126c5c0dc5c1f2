// The admin commands that act on players.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "engine/core/duration.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "server/host/admin_command.h"
#include "server/host/server_parts.h"

namespace rb::server {
namespace {

constexpr std::int64_t usual_sanction_seconds = 1800;
constexpr std::int64_t longest_moderator_ban_seconds = std::int64_t{7} * 24 * 3600;
constexpr std::size_t most_listed_bans = 200;

/// Takes the time off the front of the arguments, and returns the Unix time at which it ends: 0 for
/// never.
std::int64_t take_end_time(std::string& arguments, std::int64_t now) {
  const std::optional<std::int64_t> seconds = take_duration(arguments, 60);
  if (!seconds && ends_with_duration(arguments))
    throw Error("put the time before the reason, as in: ban 3 2 days spamming");
  return seconds == endless ? 0 : now + seconds.value_or(usual_sanction_seconds);
}

/// Whom to ban, and the rest of the arguments.
std::pair<Ban, std::string> split_ban_target(const CommandCall& call) {
  const auto [word, rest] = first_word(call.arguments);
  if (const std::optional<AddressRange> range = parse_range(word)) return {{*range}, rest};
  if (std::ranges::count(word, '.') > 1 &&
      word.find_first_not_of("0123456789./-*") == std::string::npos) {
    throw Error(fmt::format("'{}' is not an address like 192.0.2.7, or a range like 192.0.2.0/24",
                            clean_text(word, 60)));
  }
  const auto [client, after_name] = call.parts.split_client(call.arguments);
  return {{.range = {client.address.host}, .name = call.parts.match_host.name_of(client)},
          after_name};
}

/// Answers once the change is on disk, or has failed to get there.
Outcome answer_when_stored(ServerParts& parts, const std::string& answer) {
  return after_ban_sync(parts, [&parts, answer]() -> Outcome {
    if (!parts.bans.has_unsaved()) return {answer};
    throw Error(fmt::format("{}, but that is not saved, and will not survive a restart: {}", answer,
                            parts.bans.problem()));
  });
}

Outcome lift_ban(ServerParts& parts, AddressRange range) {
  const bool held = parts.bans.find_exact(range, unix_time()) != nullptr;
  if (held) parts.bans.change({{range}, true});
  const Ban* wider = parts.bans.find(range.first, unix_time());
  if (wider != nullptr && wider->range.prefix_bits > range.prefix_bits) wider = nullptr;
  const std::string note =
      wider != nullptr ? fmt::format("; the ban of {} covers it", range_text(wider->range)) : "";
  if (held) return answer_when_stored(parts, "unbanned " + range_text(range) + note);
  throw Error(
      fmt::format("'{}' is not a banned address{}; 'bans' lists them", range_text(range), note));
}

std::string ban_list(const Bans& bans, const std::string& wanted) {
  const std::int64_t now = unix_time();
  const std::optional<AddressRange> address = parse_range(wanted);
  std::vector<Ban> shown = bans.current(now);
  std::erase_if(shown, [&](const Ban& ban) {
    if (address) return !ban.range.contains(address->first) && !address->contains(ban.range.first);
    return !wanted.empty() &&
           keyword(range_text(ban.range) + " " + ban.name + " " + ban.reason).find(wanted) ==
               std::string::npos;
  });
  std::string text = fmt::format("{} bans", shown.size());
  if (shown.size() > most_listed_bans) {
    text +=
        fmt::format("; these are the newest {}, and 'bans TEXT' finds others", most_listed_bans);
    shown.erase(shown.begin(), shown.end() - most_listed_bans);
  }
  if (!bans.problem().empty()) text += "\nwarning: " + bans.problem();
  for (const Ban& ban : shown) {
    text += fmt::format("\n{} {}: {} {}", range_text(ban.range), time_left_text(ban.until, now),
                        ban.name, ban.reason);
  }
  return text;
}

}  // namespace

Outcome after_ban_sync(ServerParts& parts, Outcome::Resume resume) {
  return Outcome::after(parts.disk,
                        [&parts, sync = parts.bans.sync(unix_time()), resume = std::move(resume)] {
                          return [&parts, synced = sync(), resume] {
                            synced();
                            parts.drop_banned();
                            return resume();
                          };
                        });
}

Outcome command::kick(const CommandCall& call) {
  const auto [client, reason] = call.parts.split_client(call.arguments);
  call.parts.gateway.drop(client.id, {protocol::Reason::kicked, reason});
  return {"kicked " + call.parts.match_host.name_of(client)};
}

Outcome command::ban(const CommandCall& call) {
  ServerParts& parts = call.parts;
  const std::int64_t now = unix_time();
  Ban asked;
  std::string rest;
  std::tie(asked, rest) = split_ban_target(call);
  asked.until = take_end_time(rest, now);
  asked.reason = clean_text(rest, 100);
  if (call.caller.role == Caller::Role::moderator &&
      (!asked.range.is_one_host() ||
       asked.outlasts({.until = now + longest_moderator_ban_seconds}))) {
    throw Error("a moderator may ban one address at a time, for up to " +
                duration_text(longest_moderator_ban_seconds));
  }
  const std::string whom = range_text(asked.range);
  if (const Ban* old = parts.bans.find_exact(asked.range, now);
      old != nullptr && old->outlasts(asked)) {
    return {fmt::format("{} stays banned {}; to shorten that, unban it first", whom,
                        time_left_text(old->until, now))};
  }
  parts.bans.change({asked});
  parts.drop_banned();
  return answer_when_stored(parts,
                            fmt::format("banned {} {}", whom, time_left_text(asked.until, now)));
}

Outcome command::unban(const CommandCall& call) {
  const std::optional<AddressRange> range = parse_range(call.arguments);
  if (!range) {
    throw Error(fmt::format("'{}' is not a banned address; 'bans' lists them",
                            clean_text(call.arguments, 60)));
  }
  return after_ban_sync(call.parts,
                        [&call, lifted = *range] { return lift_ban(call.parts, lifted); });
}

Outcome command::bans(const CommandCall& call) {
  return after_ban_sync(
      call.parts, [&call] { return Outcome{ban_list(call.parts.bans, keyword(call.arguments))}; });
}

Outcome command::mute(const CommandCall& call) {
  auto [client, rest] = call.parts.split_client(call.arguments);
  const std::int64_t now = unix_time();
  const std::string name = call.parts.match_host.name_of(client);
  const Mute& held =
      call.parts.mutes.add(client.address.host, {take_end_time(rest, now), name}, now);
  return {fmt::format("muted {} {}", name, time_left_text(held.until, now))};
}

Outcome command::unmute(const CommandCall& call) {
  Mutes& muted = call.parts.mutes;
  const std::optional<net::Host> address = net::parse_host(call.arguments);
  const net::Host host = address ? *address : call.parts.find_client(call.arguments).address.host;
  const Mute* held = muted.find(host, unix_time());
  const std::string answer =
      held != nullptr ? "unmuted " + held->name : clean_text(call.arguments, 60) + " was not muted";
  muted.lift(host);
  return {answer};
}

Outcome command::mutes(const CommandCall& call) {
  const std::int64_t now = unix_time();
  const std::map<net::Host, Mute>& all = call.parts.mutes.current(now);
  std::string text = fmt::format("{} mutes", all.size());
  for (const auto& [host, held] : all)
    text += fmt::format("\n{} {}: {}", net::host_text(host), time_left_text(held.until, now),
                        held.name);
  return {text};
}

Outcome command::move(const CommandCall& call) {
  using enum protocol::SideRequest;
  const std::size_t space = call.arguments.rfind(' ');
  const std::string word = keyword(call.arguments.substr(space + 1));
  const bool watches = word.starts_with("spec");
  if (space == std::string::npos || (!watches && word != "red" && word != "blue" && word != "play"))
    throw Error("usage: move PLAYER red|blue|spectate|play");
  MatchHost& match_host = call.parts.match_host;
  const ClientInfo client = call.parts.find_client(call.arguments.substr(0, space));
  const std::string name = match_host.name_of(client);
  const protocol::SideRequest side = watches          ? spectate
                                     : word == "red"  ? red
                                     : word == "blue" ? blue
                                                      : play;
  const bool to_team = side == red || side == blue;
  if (to_team && !has_teams(match_host.rules().mode))
    throw Error(fmt::format("{} has no teams", mode_name(match_host.rules().mode)));
  if (to_team && client.seat == no_seat) throw Error(name + " is still loading the map");
  match_host.change_side(client, side);
  const Player* player = match_host.state().player(client.seat);
  if (to_team && player->team != (side == red ? Team::red : Team::blue))
    throw Error(fmt::format("{} cannot join the {} team now", name, word));
  const std::string where = watches   ? "the spectators"
                            : to_team ? "the " + word + " team"
                                      : "the match";
  call.parts.gateway.send(client.id,
                          protocol::ChatLine{.text = "You were moved to " + where + "."});
  return {fmt::format("moved {} to {}", name, where)};
}

Outcome command::veto(const CommandCall& call) {
  Vote& vote = call.parts.vote;
  if (!vote.status().open) throw Error("no vote is under way");
  vote.veto();
  return {"vetoed: " + vote.proposal().question};
}

}  // namespace rb::server
