#include "bots/brain/character.h"

#include "bots/brain/skill.h"
#include "engine/core/data_file.h"
#include "engine/core/text.h"

namespace rb::brain {
namespace {

constexpr std::size_t longest_name = 24;
constexpr std::size_t longest_line = 80;

constexpr auto top_keys = std::to_array<std::string_view>(
    {"format", "names", "colour", "accent", "approach", "hunt", "laziness", "wary_health",
     "panic_range", "grudge", "chattiness", "travel", "actions", "weapons", "chat"});
constexpr auto travel_keys =
    std::to_array<std::string_view>({"damage_price", "risk_price", "variety"});
constexpr auto approach_names =
    std::to_array<std::string_view>({"skirmish", "chase", "intercept", "flank", "stalk", "snipe"});
constexpr auto weapon_names =
    std::to_array<std::string_view>({"blaster", "shotgun", "rocket", "grenade", "railgun"});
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

nav::TravelStyle travel_style(const Character& character, float skill) {
  const Skill able = skill_at(skill);
  nav::TravelStyle style = character.travel;
  style.fumble = able.fumble;
  style.turn_rate = able.turn_rate;
  return style;
}

}  // namespace rb::brain
