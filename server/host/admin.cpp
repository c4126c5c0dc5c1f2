#include "server/host/admin.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <ctime>
#include <tuple>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/world/game_mode.h"

namespace rb::server {
namespace {

constexpr std::int64_t usual_minutes = 30;
constexpr double most_minutes = 100.0 * 366 * 24 * 60;

std::int64_t unix_time() { return std::time(nullptr); }

/// The minutes in one of a unit, which is a letter or a word: "h", "hour" or "hours".
std::optional<double> minutes_in(const std::string& unit) {
  constexpr std::array<std::pair<std::string_view, double>, 8> units{{{"seconds", 1.0 / 60},
                                                                      {"sec", 1.0 / 60},
                                                                      {"minute", 1},
                                                                      {"min", 1},
                                                                      {"hour", 60},
                                                                      {"hr", 60},
                                                                      {"day", 24 * 60},
                                                                      {"week", 7 * 24 * 60}}};
  for (const auto& [name, minutes] : units) {
    if (unit == name.substr(0, 1) || unit == name || unit == std::string(name) + 's')
      return minutes;
  }
  if (unit == "month" || unit == "months") return 30 * 24 * 60;
  if (unit == "year" || unit == "years") return 365 * 24 * 60;
  return {};
}

/// Takes a time such as "90", "90m", "2 hours" or "forever" off the front of the arguments, and
/// returns the Unix time at which it ends: 0 for never.
std::int64_t take_end_time(std::string& arguments) {
  const auto [word, rest] = first_word(arguments);
  const auto [next_word, after_next] = first_word(rest);
  if (word == "forever" || (word == "for" && next_word == "ever")) {
    arguments = word == "forever" ? rest : after_next;
    return 0;
  }
  if (word.empty() || (std::isdigit(std::uint8_t(word[0])) == 0 && word[0] != '-')) {
    return unix_time() + 60 * usual_minutes;
  }
  const std::size_t digits = word.find_last_of("0123456789.") + 1;
  std::string unit = word.substr(digits);
  arguments = rest;
  if (unit.empty() && minutes_in(next_word)) {
    unit = next_word;
    arguments = after_next;
  }
  const double minutes = parse_number(word.substr(0, digits)).value_or(0) *
                         (unit.empty() ? 1 : minutes_in(unit).value_or(0));
  if (minutes <= 0 || minutes > most_minutes) {
    throw Error(fmt::format("'{}' is not a time such as 30m, 12h, 7d or forever", word));
  }
  return unix_time() + std::int64_t(std::ceil(minutes * 60));
}

}  // namespace

std::pair<std::string, std::string> first_word(std::string_view line) {
  line = trimmed(line);
  const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
  return {keyword(line.substr(0, space)), std::string(trimmed(line.substr(space)))};
}

struct Admin::Entry {
  std::string_view name;
  std::string_view arguments;  ///< Those in brackets are optional.
  std::string (Admin::*run)(const std::string&);
};

std::span<const Admin::Entry> Admin::entries() {
  static const std::string modes = mode_list("|", "|");
  static const std::array<Entry, 18> table{{{"help", "", &Admin::help},
                                            {"status", "", &Admin::status},
                                            {"kick", "PLAYER [REASON]", &Admin::kick},
                                            {"ban", "PLAYER|ADDRESS [TIME] [REASON]", &Admin::ban},
                                            {"unban", "ADDRESS", &Admin::unban},
                                            {"bans", "", &Admin::list_bans},
                                            {"mute", "PLAYER [TIME]", &Admin::mute},
                                            {"unmute", "PLAYER", &Admin::unmute},
                                            {"map", "MAP [MODE]", &Admin::map},
                                            {"mode", modes, &Admin::mode},
                                            {"next", "", &Admin::next},
                                            {"bots", "FILL [SKILL]", &Admin::bots},
                                            {"skill", "1-5|auto", &Admin::skill},
                                            {"say", "TEXT", &Admin::say},
                                            {"pause", "", &Admin::pause},
                                            {"resume", "", &Admin::resume},
                                            {"reload", "", &Admin::reload},
                                            {"shutdown", "", &Admin::shutdown}}};
  return table;
}

Admin::Admin(Config& config, const Log& log, Gateway& gateway, MatchHost& match_host,
             Callbacks callbacks)
    : config_(config),
      gateway_(gateway),
      match_host_(match_host),
      callbacks_(std::move(callbacks)),
      bans_(config.data() / "bans.toml", log) {}

std::string Admin::run(std::string_view line) {
  const auto [word, arguments] = first_word(clean_text(line));
  std::vector<std::string_view> names;
  for (const Entry& entry : entries()) {
    names.push_back(entry.name);
    if (entry.name != word) continue;
    if (arguments.empty() && !entry.arguments.empty()) {
      throw Error(fmt::format("usage: {} {}", entry.name, entry.arguments));
    }
    return (this->*entry.run)(arguments);
  }
  throw Error(fmt::format("unknown command '{}'; did you mean '{}'? 'help' lists them",
                          clean_text(word, 40), nearest_word(word, names)));
}

ClientInfo Admin::find_client(std::string_view words) const {
  const auto [client, rest] = split_client(std::string(words));
  if (!rest.empty()) throw Error(fmt::format("no player is called '{}'", clean_text(words, 60)));
  return client;
}

std::pair<ClientInfo, std::string> Admin::split_client(const std::string& arguments) const {
  const auto [word, rest] = first_word(arguments);
  const std::string lowered = keyword(arguments) + " ";
  std::optional<ClientInfo> named;
  std::size_t longest = 0;
  for (const ClientInfo& client : gateway_.clients()) {
    // A number wins, so that nobody avoids a kick by using another player's number as a name.
    if (word == fmt::format("#{}", client.id) || word == std::to_string(client.id))
      return {client, rest};
    const std::string name = keyword(match_host_.name_of(client)) + " ";
    if (!word.starts_with('#') && lowered.starts_with(name) && name.size() > longest) {
      named = client;
      longest = name.size();
    }
  }
  if (!named) throw Error(fmt::format("no player is called '{}'", clean_text(word, 60)));
  return {*named, std::string(trimmed(arguments.substr(longest - 1)))};
}

const Ban* Admin::ban_of(std::uint32_t host) const { return bans_.find(host, unix_time()); }

bool Admin::is_muted(std::uint32_t host) const {
  const auto found = muted_until_.find(host);
  return found != muted_until_.end() && (found->second == 0 || found->second > unix_time());
}

std::string Admin::help(const std::string& /*arguments*/) {
  std::string text =
      "PLAYER is a name, or a number from 'status'. TIME is like 30m, 12h, 7d or forever.";
  for (const Entry& entry : entries()) text += fmt::format("\n{} {}", entry.name, entry.arguments);
  return text;
}

std::string Admin::status(const std::string& /*arguments*/) {
  std::string text =
      fmt::format("{}: {} on {}, {} humans of {}, {} bots (fill {}, skill {})", config_.name,
                  mode_name(match_host_.hosted_map().mode), match_host_.hosted_map().name,
                  gateway_.client_count(), config_.player_limit(), match_host_.bot_count(),
                  config_.fill, skill_text(config_.skill));
  for (const ClientInfo& client : gateway_.clients()) {
    const Player* player = match_host_.state().player(client.seat);
    text += fmt::format("\n#{} {} {} ms, {}: {}", client.id, net::address_text(client.address),
                        client.ping_ms,
                        player == nullptr    ? "loading"
                        : player->spectating ? "spectating"
                                             : fmt::format("{} points", player->score.points),
                        match_host_.name_of(client));
  }
  return text;
}

std::string Admin::kick(const std::string& arguments) {
  const auto [client, reason] = split_client(arguments);
  gateway_.drop(client.id, {protocol::Reason::kicked, reason});
  return "kicked " + match_host_.name_of(client);
}

std::string Admin::ban(const std::string& arguments) {
  auto [word, rest] = first_word(arguments);
  Ban ban;
  if (const auto host = net::parse_host(word)) {
    ban.host = *host;
  } else {
    ClientInfo client;
    std::tie(client, rest) = split_client(arguments);
    ban = {.host = client.address.host, .name = match_host_.name_of(client)};
  }
  ban.until = take_end_time(rest);
  ban.reason = clean_text(rest, 100);
  bans_.add(ban, unix_time());
  const std::string time_left = time_left_text(ban, unix_time());
  for (const ClientInfo& client : gateway_.clients()) {
    if (client.address.host != ban.host) continue;
    gateway_.drop(client.id, {protocol::Reason::banned,
                              fmt::format("It lasts {}. {}", time_left, ban.reason)});
  }
  return fmt::format("banned {} {}", net::host_text(ban.host), time_left);
}

std::string Admin::unban(const std::string& arguments) {
  const auto host = net::parse_host(arguments);
  if (!host || !bans_.lift(*host, unix_time())) {
    throw Error(
        fmt::format("'{}' is not a banned address; 'bans' lists them", clean_text(arguments, 60)));
  }
  return "unbanned " + arguments;
}

std::string Admin::list_bans(const std::string& /*arguments*/) {
  const std::vector<Ban> bans = bans_.current(unix_time());
  std::string text = fmt::format("{} bans", bans.size());
  for (const Ban& ban : bans) {
    text += fmt::format("\n{} {}: {} {}", net::host_text(ban.host),
                        time_left_text(ban, unix_time()), ban.name, ban.reason);
  }
  return text;
}

std::string Admin::mute(const std::string& arguments) {
  auto [client, rest] = split_client(arguments);
  const std::int64_t until = take_end_time(rest);
  muted_until_[client.address.host] = until;
  return "muted " + match_host_.name_of(client);
}

std::string Admin::unmute(const std::string& arguments) {
  const ClientInfo client = find_client(arguments);
  muted_until_.erase(client.address.host);
  return "unmuted " + match_host_.name_of(client);
}

std::string Admin::map(const std::string& arguments) {
  std::string name = arguments;
  Mode played = match_host_.hosted_map().mode;
  for (int i = 0; i < mode_count; ++i) {
    const std::string suffix = fmt::format(" {}", mode_name(Mode(i)));
    if (!keyword(arguments).ends_with(suffix)) continue;
    name = trimmed(arguments.substr(0, arguments.size() - suffix.size()));
    played = Mode(i);
  }
  match_host_.play(load_hosted_map(match_host_.rotation().source_of(name).value_or(name), played));
  return "the map is now " + match_host_.hosted_map().name;
}

std::string Admin::mode(const std::string& arguments) {
  match_host_.play(load_hosted_map(match_host_.hosted_map().source, parse_mode(arguments)));
  config_.mode = match_host_.hosted_map().mode;
  match_host_.rotation().forget();
  return fmt::format("the mode is now {}", mode_name(config_.mode));
}

std::string Admin::next(const std::string& /*arguments*/) {
  match_host_.play_next();
  return "the map is now " + match_host_.hosted_map().name;
}

std::string Admin::bots(const std::string& arguments) {
  const auto [word, rest] = first_word(arguments);
  const double fill = parse_number(word).value_or(-1);
  if (fill < 0 || fill > max_seats || fill != std::floor(fill)) {
    throw Error(fmt::format("the fill is a number from 0 to {}, not '{}'", max_seats,
                            clean_text(word, 40)));
  }
  if (!rest.empty()) skill(rest);
  config_.fill = int(fill);
  return fmt::format("bots fill the match to {}, at skill {}", config_.fill,
                     skill_text(config_.skill));
}

std::string Admin::skill(const std::string& arguments) {
  config_.skill = parse_skill(arguments);
  match_host_.reconfigure();
  return "the bots' skill is now " + skill_text(config_.skill);
}

std::string Admin::say(const std::string& arguments) {
  match_host_.announce("Server: " + arguments);
  return "said: " + arguments;
}

std::string Admin::pause(const std::string& /*arguments*/) {
  callbacks_.pause(true);
  return "paused";
}

std::string Admin::resume(const std::string& /*arguments*/) {
  callbacks_.pause(false);
  return "resumed";
}

std::string Admin::reload(const std::string& /*arguments*/) {
  callbacks_.reload();
  return "reloaded; addresses, ports, masters and the data folder change only at a restart";
}

std::string Admin::shutdown(const std::string& /*arguments*/) {
  callbacks_.shut_down();
  return "shutting down";
}

}  // namespace rb::server
