// A bot's seat in a match: who it is, its senses and its brain.
#pragma once

#include <optional>

#include "bots/brain/brain.h"
#include "bots/brain/chatter.h"
#include "server/match/bot_emotes.h"
#include "server/match/senses.h"
#include "server/match/stuck_meter.h"

namespace rb::server {

struct Bot {
  const brain::Character* character = nullptr;
  int skill = 0;  ///< 1 to 5, or auto_skill.
  brain::Features features;
  std::uint64_t seed = 0;
  Senses senses;
  brain::Chatter chatter;
  BotEmotes emotes;
  std::optional<brain::Brain> brain;  ///< Empty until the match has a graph.
  StuckMeter stuck;
};

}  // namespace rb::server
