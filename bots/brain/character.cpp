#include "bots/brain/character.h"

#include "bots/brain/skill.h"
#include "engine/core/data_file.h"
#include "engine/core/text.h"

namespace rb::brain {
namespace {

constexpr std::size_t longest_name = 24;
constexpr std::size_t longest_line = 80;
constexpr float most_worth = 200;
/// Seconds of detour that a second over lava or the pit is worth, for each point of `risk_price`.
constexpr float over_death_price = 0.015F;

constexpr auto top_keys = std::to_array<std::string_view>(
    {"format",   "names",       "colour",      "accent",  "approach",   "hunt",
     "laziness", "wary_health", "panic_range", "grudge",  "chattiness", "travel",
     "fight",    "moves",       "actions",     "weapons", "chat",       "helmet",
     "visor",    "trinket",     "voice",       "emotes"});
constexpr auto outfit_keys =
    std::to_array<std::string_view>({"helmet", "visor", "trinket", "voice"});
constexpr auto emote_cause_names =
    std::to_array<std::string_view>({"frag", "capture", "escape", "greeted", "won", "lost"});
static_assert(emote_cause_names.size() == emote_cause_count);
constexpr auto travel_keys =
    std::to_array<std::string_view>({"damage_price", "risk_price", "variety"});
constexpr auto approach_names =
    std::to_array<std::string_view>({"skirmish", "chase", "intercept", "flank", "stalk", "snipe"});
constexpr auto weapon_names =
    std::to_array<std::string_view>({"blaster", "shotgun", "rocket", "grenade", "railgun"});
static_assert(weapon_names.size() == weapon_count);
constexpr auto occasion_names =
    std::to_array<std::string_view>({"greeting", "frag", "revenge", "death", "blunder", "capture"});

std::vector<std::string> read_texts(const DataValue& value, std::size_t max_bytes) {
  std::vector<std::string> texts;
  for (const DataValue& item : value.list()) texts.push_back(item.text(max_bytes));
  return texts;
}

void read_weights(const std::optional<DataValue>& table, std::span<const std::string_view> keys,
                  std::span<float> weights) {
  if (!table) return;
  table->allow_only(keys);
  for (std::size_t i = 0; i < keys.size(); ++i) table->read_number(keys[i], weights[i], 0, 10);
}

void read_fight(const DataValue& table, FightStyle& style) {
  table.allow_only(std::to_array<std::string_view>({"aggression", "caution", "range", "keep_range",
                                                    "fire_within", "haste", "height", "behind"}));
  table.read_number("aggression", style.aggression, 0, 10);
  table.read_number("caution", style.caution, 0, 10);
  table.read_number("range", style.range, 0, 30);
  table.read_number("keep_range", style.keep_range, 0, most_worth);
  table.read_number("fire_within", style.fire_within, 5, 100);
  table.read_number("haste", style.haste, 0.1F, 10);
  table.read_number("height", style.height, -most_worth, most_worth);
  table.read_number("behind", style.behind, -most_worth, most_worth);
}

void read_moves(const DataValue& table, MoveStyle& style) {
  table.allow_only(std::to_array<std::string_view>(
      {"rope", "air", "throw_cost", "pause", "patience", "presses"}));
  table.read_number("rope", style.rope, -most_worth, most_worth);
  table.read_number("air", style.air, -most_worth, most_worth);
  table.read_number("throw_cost", style.throw_cost, 0, most_worth);
  table.read_number("pause", style.pause, 0, 0.8F);
  table.read_number("patience", style.patience, 0, 2.5F);
  const std::optional<DataValue> presses = table.find("presses");
  if (!presses) return;
  constexpr auto names = std::to_array<std::string_view>({"jump", "hook", "rocket_jump"});
  const std::array allowed{&style.jump, &style.hook, &style.rocket_jump};
  for (bool* press : allowed) *press = false;
  for (const DataValue& press : presses->list()) *allowed.at(press.choice(names)) = true;
}

void read_looks(const DataValue& file, Character& character) {
  for (const std::string_view key : outfit_keys) {
    if (const auto word = file.find(key))
      character.outfit.emplace(key, keyword(word->text(longest_name)));
  }
  const std::optional<DataValue> emotes = file.find("emotes");
  if (!emotes) return;
  emotes->allow_only(emote_cause_names);
  for (int cause = 0; cause < emote_cause_count; ++cause) {
    if (const auto word = emotes->find(emote_cause_names[cause]))
      character.emotes[cause] = keyword(word->text(longest_name));
  }
}

}  // namespace

Character read_character(const Path& path) {
  const DataValue file = DataValue::read(path);
  file.allow_only(top_keys);
  Character character;
  character.id = keyword(clean_text(path.stem().string()));
  if (const auto names = file.find("names")) character.names = read_texts(*names, longest_name);
  if (character.names.empty()) {
    character.names.push_back(clean_text(path.stem().string(), longest_name));
  }
  if (const auto colour = file.find("colour")) character.colour = colour->colour();
  if (const auto accent = file.find("accent")) character.accent = accent->colour();
  read_looks(file, character);
  if (const auto approach = file.find("approach")) {
    character.approach = Approach(approach->choice(approach_names));
  }
  file.read_number("hunt", character.hunt, 0, 1);
  file.read_number("laziness", character.laziness, 0, 1);
  file.read_number("wary_health", character.wary_health, 0, 100);
  file.read_number("panic_range", character.panic_range, 0, 45);
  file.read_number("grudge", character.grudge, 0, 1);
  file.read_number("chattiness", character.chattiness, 0, 1);
  if (const auto travel = file.find("travel")) {
    travel->allow_only(travel_keys);
    travel->read_number("damage_price", character.travel.damage_price, 0, 100);
    travel->read_number("risk_price", character.travel.risk_price, 0, 1000);
    travel->read_number("variety", character.travel.variety, 0, 2);
  }
  if (const auto fight = file.find("fight")) read_fight(*fight, character.fight);
  if (const auto moves = file.find("moves")) read_moves(*moves, character.moves);
  read_weights(file.find("actions"), action_names, character.weights.values);
  read_weights(file.find("weapons"), weapon_names, character.weapons.values);
  if (const auto chat = file.find("chat")) {
    chat->allow_only(occasion_names);
    for (int occasion = 0; occasion < occasion_count; ++occasion) {
      if (const auto lines = chat->find(occasion_names[occasion])) {
        character.lines[occasion] = read_texts(*lines, longest_line);
      }
    }
  }
  return character;
}

lookahead::Style travel_style(const Character& character, float level) {
  const Skill skill = skill_at(level);
  const MoveStyle& moves = character.moves;
  lookahead::Style style(character.travel);
  style.fumble = skill.fumble;
  style.turn_rate = skill.turn_rate;
  style.limits = {.width = skill.search_width,
                  .depth = skill.search_depth,
                  .jump = moves.jump,
                  .hook = moves.hook && skill.swings,
                  .rocket_jump = moves.rocket_jump && skill.swings,
                  .travels = skill.swings,
                  .surprise_ticks = skill.reaction_ticks};

  lookahead::Weights& weights = style.weights;
  weights.self_damage = character.travel.damage_price * weights.route;
  weights.over_death = character.travel.risk_price * over_death_price * weights.route;
  weights.rope = moves.rope;
  weights.air = moves.air;
  weights.throw_cost = moves.throw_cost;
  weights.whim = character.travel.variety * 2;
  return style;
}

}  // namespace rb::brain
