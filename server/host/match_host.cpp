#include "server/host/match_host.h"

#include <fmt/format.h>

#include <algorithm>

#include "bots/brain/roster.h"
#include "engine/core/error.h"
#include "server/agent/process_agent.h"

namespace rb::server {
namespace {

constexpr int longest_join_gap_ticks = to_ticks(0.4);
constexpr int filling_ticks = to_ticks(2);

}  // namespace

MatchHost::MatchHost(const Config& config, const Log& log, Gateway& gateway, std::uint64_t seed)
    : config_(config),
      log_(log),
      gateway_(gateway),
      random_(seed),
      rotation_(config, log),
      recorder_(config, log),
      auto_level_(config.auto_level > 0 ? config.auto_level : AutoSkill().level()) {
  load_roster();
  play(rotation_.first());
  agents_ = start_agents(config.agents, AgentTiming::live);
}

void MatchHost::load_roster() {
  auto roster = std::make_shared<const brain::Roster>(brain::user_characters_folder());
  for (const std::string& problem : roster->problems()) log_.warn("left out " + problem);
  for (const std::string& id : config_.characters) roster->character(id);
  for (const SeatedBot& bot : config_.lineup) {
    if (!bot.character.empty()) roster->character(bot.character);
  }
  roster_ = std::move(roster);
}

void MatchHost::reconfigure() {
  load_roster();
  rotation_.forget();
  if (config_.lineup.empty()) match_->set_skill(config_.skill);
}

void MatchHost::play(HostedMap hosted_map) {
  const std::uint64_t seed = random_.next();
  Match match(hosted_map.terrain, config_.rules(hosted_map.mode), seed, roster_);
  match.set_auto_level(auto_level_);
  match_ = std::move(match);
  hosted_map_ = hosted_map.nav_cache ? std::move(hosted_map)
                                     : rotation_.prepared(std::move(hosted_map), hosted_map_);
  next_bot_at_ = 0;
  lineup_seats_.clear();
  agents_seated_ = false;
  recorder_.begin_match(*match_, seed);
  const art::LoadedArt& art = hosted_map_.art.get();
  for (const MapWarning& warning : art.warnings)
    log_.warn(fmt::format("{}: {}", hosted_map_.name, describe(warning)));
  gateway_.begin_match(match_->world(), art.bundle);
  log_.info(fmt::format("playing {} on {}", mode_name(hosted_map_.mode), hosted_map_.name));
}

int MatchHost::bot_count() const {
  return int(std::ranges::count_if(
      state().players, [](const Player& player) { return player.present && player.identity.bot; }));
}

int MatchHost::agent_count() const {
  return int(std::ranges::count(agents_, false, &ProcessAgent::failed));
}

int MatchHost::bots_wanted() const {
  const int clients = int(gateway_.client_count());
  const int playing = clients - int(spectators_.size());
  const int seats = std::min(config_.player_limit(), max_seats - agent_count());
  const int asked = config_.lineup.empty() ? config_.fill - playing : int(config_.lineup.size());
  return std::max(std::min(asked, seats - clients), 0);
}

void MatchHost::add_bot() {
  BotOrder order{.skill = config_.skill};
  if (!config_.characters.empty()) {
    order.character = config_.characters[bots_added_++ % config_.characters.size()];
  }
  add_bot(order);
}

void MatchHost::seat_lineup(int wanted) {
  for (std::size_t i = 0; i < config_.lineup.size() && std::ssize(lineup_seats_) < wanted; ++i) {
    if (std::ranges::count(lineup_seats_, i, [](auto& entry) { return entry.second; }) > 0)
      continue;
    const SeatedBot& bot = config_.lineup[i];
    if (const auto seat = add_bot({bot.character, bot.skill, bot.team})) lineup_seats_[*seat] = i;
  }
}

std::optional<Seat> MatchHost::add_bot(BotOrder order) {
  try {
    return match_->add_bot(order);
  } catch (const Error&) {
    // A character that was added since this match began comes in with the next.
    order.character.clear();
    return match_->add_bot(order);
  }
}

void MatchHost::remove_bot() {
  std::array<int, 3> sizes{};
  for (const Player& player : state().players) sizes[int(player.team)] += int(player.present);
  Seat chosen = no_seat;
  const auto removal_rank = [&](Seat seat) {
    const Player& player = state().players[seat];
    const bool carrier = std::ranges::count(state().flags, seat, &Flag::carrier) > 0;
    return std::tuple(match_->bot(seat) != nullptr, sizes[int(player.team)], !carrier,
                      -player.score.points);
  };
  for (Seat seat = 0; seat < int(state().players.size()); ++seat) {
    // An agent gives its seat up only when there is no bot left to.
    if ((match_->bot(seat) != nullptr || match_->agent(seat) != nullptr) &&
        (chosen == no_seat || removal_rank(seat) >= removal_rank(chosen))) {
      chosen = seat;
    }
  }
  match_->remove(chosen);
  lineup_seats_.erase(chosen);
}

void MatchHost::seat_agents() {
  agents_seated_ = true;
  for (const auto& agent : agents_) {
    if (!agent->failed()) match_->add_agent(agent);
  }
}

void MatchHost::adjust_bots() {
  const int wanted = bots_wanted();
  int bots = 0;
  for (Seat seat = 0; seat < int(state().players.size()); ++seat) {
    bots += int(match_->bot(seat) != nullptr);
  }
  for (; bots > wanted; --bots) remove_bot();
  if (bots == wanted && !agents_seated_) seat_agents();
  if (bots == wanted || state().tick() < next_bot_at_ || is_finished(state().phase)) return;
  if (!config_.lineup.empty()) {
    seat_lineup(wanted - bots + int(lineup_seats_.size()));
    return;
  }
  add_bot();
  next_bot_at_ = state().tick() + std::min(longest_join_gap_ticks, filling_ticks / wanted);
}

void MatchHost::tick() {
  adjust_bots();
  match_->set_graph(hosted_map_.nav_cache->graph());
  rotation_.look_ahead(hosted_map_);
  const std::vector<std::pair<Seat, Input>> inputs = gateway_.take_inputs();
  for (const auto& [seat, input] : inputs) {
    match_->submit(seat, input);
    const Player& player = state().players[seat];
    if (player.alive && config_.learn)
      hosted_map_.nav_cache->watch(seat, player.body, input, state().tick(), player.loadout);
  }
  match_->tick();
  // The level waits for humans who are still loading the map.
  if (inputs.empty()) match_->set_auto_level(auto_level_);
  auto_level_ = match_->auto_level();
  gateway_.publish(match_->world());
  recorder_.after_tick(*match_, hosted_map_.name);
  for (const BotLine& line : match_->bot_lines()) {
    const Player& bot = state().players[line.seat];
    using Kind = protocol::ChatLine::Kind;
    say({line.team_only ? Kind::team : Kind::all, line.seat, bot.team, bot.identity.name,
         line.text});
  }
  for (const AgentFailure& failure : match_->agent_failures()) {
    log_.warn(fmt::format("{} is unseated: {}", failure.player.identity.name, failure.cause));
  }
  if (state().phase == Phase::over || rotation_.should_skip(hosted_map_)) play_next();
}

void MatchHost::seat(const ClientInfo& client) {
  if (client.seat != no_seat) return;
  std::optional<Seat> seat = match_->add_human(client.identity, config_.human_team);
  if (!seat) {
    remove_bot();
    seat = match_->add_human(client.identity, config_.human_team);
  }
  if (!seat) {
    gateway_.drop(client.id, {protocol::Reason::full});
    return;
  }
  gateway_.set_seat(client.id, *seat);
  if (spectators_.contains(client.id)) match_->apply({Command::Kind::spectate, *seat});
}

void MatchHost::unseat(const ClientInfo& client) {
  match_->remove(client.seat);
  spectators_.erase(client.id);
}

void MatchHost::change_side(const ClientInfo& client, protocol::SideRequest side) {
  using enum protocol::SideRequest;
  if (side == spectate) {
    spectators_.insert(client.id);
    match_->apply({Command::Kind::spectate, client.seat});
    return;
  }
  spectators_.erase(client.id);
  match_->apply({Command::Kind::play, client.seat,
                 side == red    ? Team::red
                 : side == blue ? Team::blue
                                : Team::none});
}

void MatchHost::rename(const ClientInfo& client) {
  match_->apply({Command::Kind::rename, client.seat, Team::none, client.identity});
}

std::string MatchHost::name_of(const ClientInfo& client) const {
  const Player* player = state().player(client.seat);
  return player != nullptr ? player->identity.name : client.identity.name;
}

void MatchHost::say(const protocol::ChatLine& line) {
  const bool team_only = line.kind == protocol::ChatLine::Kind::team;
  for (const ClientInfo& client : gateway_.clients()) {
    const Player* player = state().player(client.seat);
    if (!team_only || (player != nullptr && player->team == line.team))
      gateway_.send(client.id, line);
  }
  recorder_.add_chat(line);
  const Player* speaker = state().player(line.seat);
  if (line.kind != protocol::ChatLine::Kind::notice && speaker != nullptr &&
      !speaker->identity.bot) {
    match_->hear_chat(line.seat, line.text, team_only);
  }
}

}  // namespace rb::server
