// Turns the bots' remarks into lines of chat, so that no line is said twice in a match and the
// bots together do not drown the players out.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "bots/brain/chatter.h"
#include "game/world/world.h"

namespace rb::server {

class BotVoices {
 public:
  BotVoices(brain::ChatLines lines, std::uint64_t seed) : lines_(std::move(lines)), random_(seed) {}

  /// Nothing when it is too soon to speak, or every fitting line has been used.
  std::optional<std::string> line_for(const brain::Remark& remark,
                                      const brain::Character& character, Team team,
                                      const World& world);

 private:
  bool too_soon(brain::Topic topic, Team team, Tick tick) const;
  std::optional<std::string> take_unused(std::vector<std::string> lines, bool name_known);

  brain::ChatLines lines_;
  Random random_;
  std::set<std::string> used_;
  Tick banter_at_ = never;
  /// When each team last called out on each topic.
  std::map<std::pair<Team, brain::Topic>, Tick> called_at_;
};

}  // namespace rb::server
