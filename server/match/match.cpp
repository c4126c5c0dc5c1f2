#include "server/match/match.h"

#include "bots/brain/roster.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "server/match/agent_seat.h"
#include "server/match/bot.h"
#include "server/match/bot_looks.h"
#include "server/match/bot_voices.h"
#include "server/match/outbreak_director.h"
#include "server/match/race_director.h"

namespace rb::server {
namespace {

/// Rows of the tactical map that are built in each tick, which takes a fraction of a millisecond.
constexpr int rows_per_tick = 4;
/// Of the bots that a line does not name, only this many reply to it.
constexpr int most_unnamed_replies = 2;
constexpr std::uint32_t agent_colour = 0xD8DEE9;
constexpr std::uint32_t agent_accent = 0x2FD6C3;

/// Whether one player may give the other orders.
bool commands(const Player* speaker, const Player& listener) {
  return speaker != nullptr && !speaker->spectating && are_allies(*speaker, listener);
}

}  // namespace

Match::Match(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
             std::shared_ptr<const brain::Roster> roster, Tick first_tick)
    : world_(std::move(terrain), rules, seed, first_tick),
      roster_(std::move(roster)),
      curves_(roster_, &roster_->curves()),
      past_(std::make_unique<PerceptionHistory>()),
      race_(is_race(rules.mode) ? std::make_unique<RaceDirector>(world_) : nullptr),
      random_(~seed),
      bots_(max_seats),
      submitted_(max_seats),
      voices_(std::make_unique<BotVoices>(
          brain::ChatLines(brain::shipped_chat_file(), roster_->characters()), seed)) {}

Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;
Match::~Match() = default;

void Match::set_graph(std::shared_ptr<const nav::Graph> graph) {
  if (!graph || (tactical_map_ && tactical_map_->graph() == graph)) return;
  set_tactical_map(std::make_shared<tactics::TacticalMap>(world_.terrain(), std::move(graph)));
}

void Match::set_tactical_map(std::shared_ptr<tactics::TacticalMap> tactical_map) {
  if (!tactical_map || tactical_map == tactical_map_) return;
  tactical_map_ = std::move(tactical_map);
  if (has_walkers(world_.rules().mode)) {
    auto director =
        std::make_unique<OutbreakDirector>(world_, tactical_map_->graph(), random_.next());
    if (outbreak_) director->carry_on_from(*outbreak_);
    outbreak_ = std::move(director);
  }
  for (const auto& bot : bots_) {
    if (bot && bot->brain) bot->brain->set_tactical_map(tactical_map_);
  }
}

void Match::set_curves(const brain::Curves& curves) {
  curves_ = std::make_shared<brain::Curves>(curves);
  for (const auto& bot : bots_) {
    if (bot && bot->brain) bot->brain->set_curves(curves_);
  }
}

std::optional<Seat> Match::free_seat() const {
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (world_.state().player(seat) == nullptr) return seat;
  }
  return {};
}

bool Match::name_taken(const std::string& name, Seat asker) const {
  const std::string word = keyword(name);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    const Player* player = world_.state().player(seat);
    if (player != nullptr && seat != asker && keyword(player->identity.name) == word) return true;
  }
  return false;
}

std::string Match::unique_name(const std::string& wanted, Seat asker) const {
  const auto cut = [](std::string_view text, std::size_t bytes) {
    return std::string(trimmed(clean_text(text, bytes)));
  };
  std::string base = cut(cut(wanted, std::string::npos), max_name_bytes);
  if (base.empty()) base = "Player";
  std::string name = base;
  for (int number = 2; name_taken(name, asker); ++number) {
    const std::string suffix = " " + std::to_string(number);
    name = cut(base, max_name_bytes - suffix.size()) + suffix;
  }
  return name;
}

void Match::issue(const Command& command) {
  world_.apply(command);
  pending_commands_.push_back(command);
}

std::optional<Seat> Match::add_human(Identity identity, Team team) {
  const std::optional<Seat> seat = free_seat();
  if (!seat) return {};
  identity.name = unique_name(identity.name, *seat);
  identity.bot = false;
  issue({Command::Kind::join, *seat, team, std::move(identity)});
  return seat;
}

const brain::Character& Match::least_used_character() {
  const std::span<const brain::Character> characters = roster_->characters();
  const int count = int(characters.size());
  const int first = random_.below(count);
  const brain::Character* least = &characters[first];
  const auto uses = [&](const brain::Character* character) {
    return std::ranges::count_if(
        bots_, [&](const auto& bot) { return bot && bot->character == character; });
  };
  for (int i = 1; i < count; ++i) {
    const brain::Character* other = &characters[(first + i) % count];
    if (uses(other) < uses(least)) least = other;
  }
  return *least;
}

std::optional<Seat> Match::add_bot(const BotOrder& order) {
  const brain::Character& character =
      order.character.empty() ? least_used_character() : roster_->character(order.character);
  const std::optional<Seat> seat = free_seat();
  if (!seat) return {};
  const auto unused = std::ranges::find_if(
      character.names, [&](const std::string& name) { return !name_taken(name, *seat); });
  const std::string& name = unused != character.names.end() ? *unused : character.names.front();
  issue({Command::Kind::join, *seat, order.team, identity_of(character, unique_name(name, *seat))});
  const std::uint64_t seed = random_.next();
  bots_[*seat] = std::make_unique<Bot>(Bot{&character, order.skill, order.features, seed,
                                           Senses(*seat, world_.state().tick()),
                                           brain::Chatter(*seat, character.chattiness, ~seed),
                                           BotEmotes(*seat, character, Random(seed).next())});
  return seat;
}

std::optional<Seat> Match::add_agent(std::shared_ptr<Agent> agent, Team team) {
  const std::optional<Seat> seat = free_seat();
  if (!seat) return {};
  issue({Command::Kind::join, *seat, team,
         Identity{unique_name("Agent", *seat), agent_colour, agent_accent, true}});
  agents_[*seat] = std::make_unique<AgentSeat>(std::move(agent), *seat, world_);
  return seat;
}

void Match::remove(Seat seat) {
  if (world_.state().player(seat) == nullptr) return;
  issue({Command::Kind::leave, seat});
  bots_[seat].reset();
  agents_.erase(seat);
  for (const auto& bot : bots_) {
    if (bot) bot->chatter.forget_orders_from(seat);
  }
  submitted_[seat] = {};
}

void Match::apply(const Command& command) {
  if (world_.state().player(command.seat) == nullptr) return;
  if (command.kind == Command::Kind::leave) {
    remove(command.seat);
    return;
  }
  Command checked = command;
  if (command.kind == Command::Kind::rename) {
    checked.identity.name = unique_name(command.identity.name, command.seat);
    checked.identity.bot = world_.state().players[command.seat].identity.bot;
  }
  issue(checked);
}

void Match::set_skill(int skill) {
  for (const auto& bot : bots_) {
    if (bot) bot->skill = skill;
  }
}

void Match::set_auto_level(float level) { auto_skill_ = AutoSkill(level); }

void Match::submit(Seat seat, Input input) {
  if (world_.state().player(seat) != nullptr) submitted_[seat] = input;
}

void Match::hear_chat(Seat from, std::string_view text, bool team_only) {
  const WorldState& state = world_.state();
  const Player* speaker = state.player(from);
  if (speaker == nullptr) return;
  // Humans are listeners too, so that an order to one of them is not taken as an order to all.
  std::vector<Seat> seats;
  std::vector<brain::ChatListener> listeners;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    if (!player.present || seat == from || (team_only && player.team != speaker->team)) continue;
    seats.push_back(seat);
    listeners.push_back({player.identity.name, commands(speaker, player)});
    if (agents_.contains(seat)) agents_[seat]->agent().hear(from, text, team_only);
  }
  const std::vector<brain::ChatMeaning> meanings = brain::parse_chat(text, listeners);
  const bool names_nobody = std::ranges::none_of(meanings, &brain::ChatMeaning::named);
  int replies = 0;
  for (std::size_t turn = 0; turn < seats.size(); ++turn) {
    // Starting from a different bot each time shares the replies out.
    const std::size_t index = (turn + std::size_t(state.tick())) % seats.size();
    Bot* bot = bots_[seats[index]].get();
    if (bot == nullptr) continue;
    const brain::ChatMeaning& meaning = meanings[index];
    const bool concerned = meaning.order || meaning.dismissed || (meaning.greeting && names_nobody);
    const bool may_reply = concerned && ++replies <= most_unnamed_replies;
    bot->chatter.hear(meaning, from, team_only, may_reply, state.tick());
  }
}

void Match::talk(Seat seat, Bot& bot, const brain::Observation& now) {
  const WorldState& state = world_.state();
  const bool defending = bot.brain->decision().action == brain::Action::defend;
  if (const auto remark = bot.chatter.update(now, bot.brain->memory(), defending)) {
    if (auto line = voices_->line_for(*remark, *bot.character, now.team, world_)) {
      bot_lines_.push_back({seat, std::move(*line), remark->team_only});
    }
  }
  const std::optional<brain::TeamOrder>& order = bot.chatter.order();
  if (order && !commands(state.player(order->from), state.players[seat])) {
    bot.chatter.forget_orders_from(order->from);
  }
  bot.brain->set_order(order);
}

void Match::play(Seat seat, Bot& bot) {
  if (!bot.brain) {
    const Rules& rules = world_.rules();
    const brain::MatchInfo match_info{seat, has_flags(rules.mode), !rules.instagib};
    bot.brain.emplace(tactical_map_, curves_, *bot.character, match_info, bot.features, bot.seed);
  }
  brain::Brain& mind = *bot.brain;
  mind.set_skill(bot.skill == auto_skill ? auto_skill_.level() : float(bot.skill));
  const brain::Observation& now = bot.senses.observe(world_, *past_, mind.skill().reaction_ticks);
  talk(seat, bot, now);
  if (const auto emote = bot.emotes.update(bot.senses, standing_of(world_.state(), seat)))
    issue({.kind = Command::Kind::emote, .seat = seat, .emote = *emote});
  submit(seat, mind.think(now));
  const Player& player = world_.state().players[seat];
  bot.stuck.watch(world_.terrain()->map(),
                  {player.body.position, now.playing, player.score.shots, mind.destination()});
}

void Match::take_answers() {
  agent_failures_.clear();
  for (const auto& [seat, agent_seat] : agents_) {
    try {
      submit(seat, agent_seat->answer(world_));
    } catch (const Error& error) {
      agent_failures_.push_back(
          {seat, world_.state().players[seat], agent_seat->stuck_ticks(), error.what()});
    }
  }
  for (const AgentFailure& failure : agent_failures_) remove(failure.seat);
}

std::span<const WalkerInput> Match::direct_outbreak() {
  if (!outbreak_) return {};
  while (const std::optional<Command> command = outbreak_->next_command(world_)) issue(*command);
  return outbreak_->walker_inputs(world_);
}

void Match::tick() {
  bot_lines_.clear();
  // Agents are told first, so that they think while the bots do.
  for (const auto& [seat, agent_seat] : agents_) agent_seat->tell(world_, *past_);
  if (race_) {
    for (Seat seat = 0; seat < int(world_.state().players.size()); ++seat) {
      const Bot* bot = bots_[seat].get();
      if (bot == nullptr) continue;
      const float skill = bot->skill == auto_skill ? auto_skill_.level() : float(bot->skill);
      submit(seat, race_->think(world_, seat, bot->seed, skill));
    }
  } else if (tactical_map_) {
    if (std::ranges::any_of(bots_, [](const auto& bot) { return bot != nullptr; }))
      tactical_map_->prepare(rows_per_tick);
    for (Seat seat = 0; seat < int(world_.state().players.size()); ++seat) {
      if (bots_[seat]) play(seat, *bots_[seat]);
    }
  }
  take_answers();
  const std::span<const WalkerInput> walker_inputs = direct_outbreak();
  applied_commands_ = std::move(pending_commands_);
  pending_commands_.clear();
  applied_inputs_.assign(submitted_.begin(),
                         submitted_.begin() + std::ssize(world_.state().players));
  world_.tick(applied_inputs_, walker_inputs);
  past_->record(world_);
  auto_skill_.watch(world_.state());
  for (const auto& [seat, agent_seat] : agents_) {
    if (agent_seat->agent().live()) agent_seat->tell(world_, *past_);
  }
}

const World& Match::world() const { return world_; }
std::span<const Command> Match::applied_commands() const { return applied_commands_; }
std::span<const Input> Match::applied_inputs() const { return applied_inputs_; }
std::span<const BotLine> Match::bot_lines() const { return bot_lines_; }

const AgentSeat* Match::agent(Seat seat) const {
  const auto found = agents_.find(seat);
  return found == agents_.end() ? nullptr : found->second.get();
}

const Bot* Match::bot(Seat seat) const {
  return seat >= 0 && seat < max_seats ? bots_[seat].get() : nullptr;
}

}  // namespace rb::server
