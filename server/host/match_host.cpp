#include "server/host/match_host.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>
#include <tuple>
#include <utility>

#include "bots/brain/roster.h"
#include "bots/tactics/tactical_map.h"
#include "server/host/config_check.h"
#include "server/match/bot_looks.h"

namespace rb::server {
namespace {

float first_auto_level(const Config& config) {
  return config.auto_level > 0 ? config.auto_level : AutoSkill().level();
}

/// All that decides which map comes next.
auto rotation_settings(const Config& config) {
  return std::tie(config.map, config.mode, config.rotation, config.fill, config.max_players);
}

}  // namespace

MatchHost::MatchHost(const Settings& settings, const Log& log, Gateway& gateway, Worker& loader,
                     Worker& disk, std::uint64_t seed)
    : settings_(settings),
      config_(settings.current()),
      log_(log),
      gateway_(gateway),
      loader_(loader),
      random_(seed),
      rotation_(config_, log, loader),
      rotation_config_(config_),
      recorder_(config_, log, disk),
      bot_fill_(config_),
      auto_level_(first_auto_level(config_)) {
  set_roster(load_roster(config_));
  play(rotation_.first());
  bot_fill_.start_agents();
}

void MatchHost::set_roster(std::shared_ptr<const brain::Roster> roster) {
  for (const std::string& problem : roster->problems()) log_.warn("left out " + problem);
  for (const brain::Character& character : roster->characters()) {
    for (const std::string& problem : unknown_looks(character)) log_.warn(problem);
  }
  roster_ = std::move(roster);
}

void MatchHost::reconfigure() {
  if (rotation_settings(config_) != rotation_settings(rotation_config_)) rotation_.forget();
  rotation_config_ = config_;
  if (config_.lineup.empty()) match_->set_skill(config_.skill);
}

void MatchHost::remember_teams() {
  if (!match_ || !has_teams(rules().mode)) return;
  for (const ClientInfo& client : gateway_.clients()) {
    const Player* player = state().player(client.seat);
    if (player != nullptr && player->team != Team::none) teams_[client.id] = player->team;
  }
}

Team MatchHost::team_for(ClientId client) const {
  const auto kept = teams_.find(client);
  return config_.human_team != Team::none || kept == teams_.end() ? config_.human_team
                                                                  : kept->second;
}

void MatchHost::play(HostedMap hosted_map) {
  hosted_map = rotation_.prepared(std::move(hosted_map), hosted_map_);
  const std::uint64_t seed = random_.next();
  asked_rules_ = config_.rules(hosted_map.mode, hosted_map.entry);
  Match match(hosted_map.terrain, asked_rules_, seed, roster_);
  match.set_auto_level(auto_level_);
  remember_teams();
  match_ = std::move(match);
  ++match_number_;
  ending_ = {};
  if (hosted_map.nav_cache != hosted_map_.nav_cache)
    loader_.release(std::exchange(tactical_map_, {}));
  loader_.release(std::make_shared<HostedMap>(std::exchange(hosted_map_, std::move(hosted_map))));
  if (!hosted_map_.voted) {
    loader_.release(std::make_shared<HostedMap>(std::exchange(hosts_map_, hosted_map_)));
    hosts_map_.nav_cache.reset();
  }
  bot_fill_.begin_match();
  recorder_.begin_match(*match_, seed);
  const art::LoadedArt& art = hosted_map_.art.get();
  for (const MapWarning& warning : art.warnings)
    log_.warn(fmt::format("{}: {}", hosted_map_.name, describe(warning)));
  gateway_.begin_match(match_->world(), art.bundle, hosted_map_.encoded);
  const std::string mode(mode_name(hosted_map_.mode));
  log_.event("match", fmt::format("playing {} on {}", mode, hosted_map_.name),
             {{"mode", mode}, {"map", hosted_map_.name}});
}

bool MatchHost::try_play_next() {
  std::optional<HostedMap> next = rotation_.take_next(hosted_map_);
  if (!next) return false;
  next->voted |= settings_.is_voted("mode");
  play(std::move(*next));
  return true;
}

void MatchHost::leave_results() {
  if (ending_.loading) return;
  const HostedMap* upcoming = rotation_.upcoming();
  if (ending_.next == hosted_map_.entry) return play(hosted_map_);
  // A vote for the map that comes next anyway moves the rotation on, or it would be played twice.
  if (!ending_.next || ending_.failed ||
      (upcoming != nullptr && ending_.next->map == upcoming->entry.map &&
       upcoming->mode == hosted_map_.mode)) {
    try_play_next();
    return;
  }
  ending_.loading = true;
  loader_.post([this, number = match_number_, entry = *ending_.next, mode = hosted_map_.mode,
                whole = config_.threaded, log = log_] {
    std::optional<HostedMap> loaded;
    try {
      loaded = load_hosted_map(entry, mode, whole);
      loaded->voted = true;
    } catch (const std::exception& error) {
      log.warn(fmt::format("skipping the map that the players chose: {}", error.what()));
    }
    return [this, number, loaded] {
      if (number != match_number_) return;
      ending_.loading = false;
      ending_.failed = !loaded;
      if (loaded) play(*loaded);
    };
  });
}

void MatchHost::reset_for_next_visit() {
  // Agents play on with no humans, so only a vote's match is ended under them.
  const bool fresh =
      state().tick() == 0 && asked_rules_ == config_.rules(hosted_map_.mode, hosted_map_.entry);
  if (!hosted_map_.voted && (fresh || agent_count() > 0)) return;
  if (!config_.is_private) auto_level_ = first_auto_level(config_);
  play(hosted_map_.voted ? hosts_map_ : hosted_map_);
}

int MatchHost::bot_count() const {
  return int(std::ranges::count_if(
      state().players, [](const Player& player) { return player.present && player.identity.bot; }));
}

void MatchHost::update_tactical_map() {
  std::shared_ptr<const nav::Graph> graph = hosted_map_.nav_cache->graph();
  if (graph && !building_tactical_map_ && (!tactical_map_ || tactical_map_->graph() != graph)) {
    building_tactical_map_ = true;
    loader_.post([this, terrain = hosted_map_.terrain, graph = std::move(graph)] {
      std::shared_ptr<tactics::TacticalMap> built;
      try {
        built = std::make_shared<tactics::TacticalMap>(terrain, graph);
      } catch (const std::bad_alloc&) {
        built.reset();  // The bots keep the one that they have, and a later tick tries again.
      }
      return [this, built]() mutable {
        building_tactical_map_ = false;
        if (built && built->terrain() == hosted_map_.terrain) {
          tactical_map_.swap(built);
          match_->set_tactical_map(tactical_map_);
        }
        loader_.release(std::move(built));
      };
    });
  }
  match_->set_tactical_map(tactical_map_);
}

void MatchHost::adjust_bots() {
  BotFill::Humans humans;
  // A client that has never loaded a map sends no bot out.
  for (const auto& [id, identity] : identities_) {
    ++humans.count;
    if (spectators_.contains(id)) continue;
    ++humans.playing;
    const ClientInfo* client = gateway_.client(id);
    if (client == nullptr || client->seat != no_seat) continue;
    humans.awaited_red_surplus += int(team_for(id) == Team::red) - int(team_for(id) == Team::blue);
  }
  if (config_.is_private) humans.playing = std::min(humans.playing, 1);
  bot_fill_.adjust(*match_, fill(), humans);
}

void MatchHost::tick() {
  adjust_bots();
  update_tactical_map();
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
  if (state().phase == Phase::results) rotation_.load_next(hosted_map_);
  if (state().phase == Phase::over || ending_.skipped) {
    leave_results();
  } else if (rotation_.should_skip(hosted_map_)) {
    try_play_next();
  }
}

void MatchHost::set_identity(const ClientInfo& client, const Identity& identity) {
  if (std::exchange(identities_[client.id], identity) != identity)
    match_->apply({Command::Kind::rename, client.seat, Team::none, identity});
}

void MatchHost::seat(const ClientInfo& client) {
  if (client.seat != no_seat) return;
  const Identity& identity = identities_.at(client.id);
  std::optional<Seat> seat = match_->add_human(identity, team_for(client.id));
  if (!seat) {
    bot_fill_.remove_one(*match_);
    seat = match_->add_human(identity, team_for(client.id));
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
  identities_.erase(client.id);
  teams_.erase(client.id);
}

void MatchHost::change_side(const ClientInfo& client, protocol::SideRequest side) {
  using enum protocol::SideRequest;
  const Team team = side == red ? Team::red : side == blue ? Team::blue : Team::none;
  teams_[client.id] = team;
  if (side == spectate) {
    spectators_.insert(client.id);
    match_->apply({Command::Kind::spectate, client.seat});
    return;
  }
  spectators_.erase(client.id);
  match_->apply({Command::Kind::play, client.seat, team});
}

std::string MatchHost::name_of(const ClientInfo& client) const {
  if (const Player* player = state().player(client.seat)) return player->identity.name;
  const auto found = identities_.find(client.id);
  return found != identities_.end() ? found->second.name : client.identity.name;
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
