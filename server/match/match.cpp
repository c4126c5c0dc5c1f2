#include "server/match/match.h"

#include "bots/brain/roster.h"
#include "engine/core/text.h"

namespace rb::server {

struct Bot {
  const brain::Character* character = nullptr;
  int skill = auto_skill;
};

Match::Match(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
             std::shared_ptr<const brain::Roster> roster, Tick first_tick)
    : world_(std::move(terrain), rules, seed, first_tick),
      roster_(std::move(roster)),
      random_(~seed),
      bots_(max_seats),
      submitted_(max_seats) {}

Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;
Match::~Match() = default;

void Match::set_graph(std::shared_ptr<const nav::Graph> graph) { graph_ = std::move(graph); }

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
  issue({Command::Kind::join, *seat, order.team,
         Identity{unique_name(name, *seat), character.colour, character.accent, true}});
  bots_[*seat] = std::make_unique<Bot>(Bot{&character, order.skill});
  return seat;
}

void Match::remove(Seat seat) {
  if (world_.state().player(seat) == nullptr) return;
  issue({Command::Kind::leave, seat});
  bots_[seat].reset();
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
    checked.identity.bot = bots_[command.seat] != nullptr;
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

void Match::tick() {
  bot_lines_.clear();
  applied_commands_ = std::move(pending_commands_);
  pending_commands_.clear();
  applied_inputs_.assign(submitted_.begin(),
                         submitted_.begin() + std::ssize(world_.state().players));
  world_.tick(applied_inputs_);
  auto_skill_.watch(world_.state());
}

const World& Match::world() const { return world_; }
std::span<const Command> Match::applied_commands() const { return applied_commands_; }
std::span<const Input> Match::applied_inputs() const { return applied_inputs_; }
std::span<const BotLine> Match::bot_lines() const { return bot_lines_; }

}  // namespace rb::server
