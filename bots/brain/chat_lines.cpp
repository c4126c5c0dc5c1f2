#include "bots/brain/chat_lines.h"

#include "engine/core/data_file.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"

namespace rb::brain {
namespace {

static_assert(int(Topic::named) == occasion_count);

constexpr std::size_t longest_pattern_bytes = 200;
constexpr std::size_t most_lines_per_topic = 1000;

/// Adds a line for each way of choosing from the pattern's `[one|another]` groups.
void expand_pattern(const DataValue& source, const std::string& pattern,
                    std::vector<std::string>& lines) {
  const std::size_t open = pattern.find('[');
  if (open == std::string::npos) {
    if (lines.size() == most_lines_per_topic) source.fail("a topic has at most 1000 lines");
    lines.push_back(pattern);
    return;
  }
  const std::size_t close = pattern.find(']', open);
  if (close == std::string::npos) source.fail("a '[' has no ']'");
  const std::string group = pattern.substr(open + 1, close - open - 1);
  for (const std::string_view choice : split(group, '|')) {
    expand_pattern(source, std::string(pattern).replace(open, close - open + 1, choice), lines);
  }
}

void read_topics(const std::optional<DataValue>& table,
                 std::span<std::vector<std::string>> topics) {
  if (!table) return;
  table->allow_only(topic_names);
  for (std::size_t topic = 0; topic < topic_names.size(); ++topic) {
    const std::optional<DataValue> patterns = table->find(topic_names[topic]);
    if (!patterns) continue;
    for (const DataValue& pattern : patterns->list()) {
      expand_pattern(pattern, pattern.text(longest_pattern_bytes), topics[topic]);
    }
  }
}

}  // namespace

ChatLines::ChatLines(const Path& file, std::span<const Character> characters) {
  const DataValue top = DataValue::read(file);
  top.allow_only(std::to_array<std::string_view>({"format", "shared", "character"}));
  read_topics(top.find("shared"), shared_);
  const std::optional<DataValue> tables = top.find("character");
  if (!tables) return;
  for (const Character& character : characters) {
    read_topics(tables->find(character.id), by_character_[character.id]);
  }
}

std::vector<std::string> ChatLines::own(const Character& character, Topic topic) const {
  const auto found = by_character_.find(character.id);
  std::vector<std::string> lines;
  if (found != by_character_.end()) lines = found->second[int(topic)];
  if (is_banter(topic)) {
    lines.insert(lines.end(), character.lines[int(topic)].begin(),
                 character.lines[int(topic)].end());
  }
  return lines;
}

Path shipped_chat_file() { return shipped_folder() / "assets/bots/chat/lines.toml"; }

}  // namespace rb::brain
