// All that one layer of a brain is told, for a skill 5 bot that a test has put on a map.
#pragma once

#include "bots/brain/brain_context.h"
#include "bots/nav/crawler.h"
#include "tests/support/drawn_map.h"

namespace rb::test {

struct StagedBot {
  StagedBot(const Map& map, Vec2 feet)
      : terrain(std::make_shared<const Terrain>(map)),
        tactical_map(terrain, nav::crawl(*terrain).graph),
        memory(*terrain, match_info.seat) {
    now.self = {body_at(feet, *terrain, {}), {}, starting_loadout()};
    now.vitals.health = max_health;
    now.vision.tick = 0;
  }

  /// The enemy becomes the bot's target.
  void see_enemy(Vec2 feet) {
    now.vision_updated = true;
    now.vision.players = {{.seat = 1, .body = body_at(feet, *terrain, {})}};
    memory.absorb(now);
  }

  brain::BrainContext context() const {
    return {now,
            memory,
            match_info,
            character,
            skill,
            features,
            tactical_map,
            {},
            tactical_map.graph()->locate(now.feet()),
            memory.track(1)};
  }

  std::shared_ptr<const Terrain> terrain;
  tactics::TacticalMap tactical_map;
  brain::MatchInfo match_info{.seat = 0};
  brain::Memory memory;
  brain::Observation now;
  brain::Character character;
  brain::Skill skill = brain::skill_at(brain::max_skill);
  brain::Features features;
};

}  // namespace rb::test
