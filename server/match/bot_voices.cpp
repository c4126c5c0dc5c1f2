#include "server/match/bot_voices.h"

namespace rb::server {
namespace {

using brain::Topic;

constexpr int banter_pause_ticks = to_ticks(10);
constexpr int flag_news_pause_ticks = to_ticks(12);
constexpr int call_out_pause_ticks = to_ticks(45);
constexpr std::string_view name_blank = "{name}";
constexpr std::string_view place_blank = "{place}";

/// Such as "top left" or "bottom middle": one of nine parts of the map.
std::string place_words(const Map& map, Vec2 point) {
  constexpr auto words = std::to_array<std::string_view>(
      {"top left", "top middle", "top right", "mid left", "dead centre", "mid right", "bottom left",
       "bottom middle", "bottom right"});
  const auto third = [](float at, int side) { return std::clamp(int(3 * at / side), 0, 2); };
  return std::string(words[3 * third(point.y, map.height) + third(point.x, map.width)]);
}

void fill_blank(std::string& text, std::string_view blank, const std::string& words) {
  for (std::size_t at = text.find(blank); at != std::string::npos;
       at = text.find(blank, at + words.size())) {
    text.replace(at, blank.size(), words);
  }
}

}  // namespace

bool BotVoices::too_soon(Topic topic, Team team, Tick tick) const {
  if (brain::is_banter(topic)) return tick - banter_at_ < banter_pause_ticks;
  const auto last = called_at_.find({team, topic});
  const int pause = topic <= Topic::carrier_seen ? flag_news_pause_ticks : call_out_pause_ticks;
  return last != called_at_.end() && tick - last->second < pause;
}

std::optional<std::string> BotVoices::take_unused(std::vector<std::string> lines, bool name_known) {
  std::erase_if(lines, [&](const std::string& line) {
    return used_.contains(line) || (!name_known && line.find(name_blank) != std::string::npos);
  });
  if (lines.empty()) return {};
  return *used_.insert(lines[random_.below(int(lines.size()))]).first;
}

std::optional<std::string> BotVoices::line_for(const brain::Remark& remark,
                                               const brain::Character& character, Team team,
                                               const World& world) {
  const Tick tick = world.state().tick();
  if (too_soon(remark.topic, team, tick)) return {};
  const Player* other = world.state().player(remark.about);
  std::optional<std::string> line =
      take_unused(lines_.own(character, remark.topic), other != nullptr);
  if (!line) line = take_unused(lines_.shared(remark.topic), other != nullptr);
  if (!line) return {};
  if (brain::is_banter(remark.topic)) banter_at_ = tick;
  if (brain::is_call_out(remark.topic)) called_at_[{team, remark.topic}] = tick;
  // The name goes in last, so that nothing in it is taken for a blank.
  fill_blank(*line, place_blank, place_words(world.terrain()->map(), remark.place));
  if (other != nullptr) fill_blank(*line, name_blank, other->identity.name);
  return line;
}

}  // namespace rb::server
