#include "game/world/outbreak.h"

#include <algorithm>

#include "game/world/helicopter.h"
#include "game/world/kill_credit.h"
#include "game/world/outbreak_tuning.h"

namespace rb {
namespace {

void add_walker(const TickContext& context, Walker walker, Vec2 feet) {
  std::vector<Walker>& walkers = context.state.walkers;
  walker.body = body_at(feet, context.terrain, context.state.map_state);
  if (walker.body.life_state != LifeState::alive) return;
  // New slots are used first, so that no rope or shot that was meant for one walker meets another.
  const auto empty = std::ranges::find(walkers, WalkerKind::none, &Walker::kind);
  if (walkers.size() < max_walkers) {
    walkers.push_back(walker);
  } else if (empty != walkers.end()) {
    *empty = walker;
  } else {
    return;
  }
  OutbreakState& outbreak = context.state.outbreak;
  ++(walker.kind == WalkerKind::zombie ? outbreak.zombies : outbreak.civilians);
}

Walker new_zombie(const Rules& rules) {
  return {.kind = WalkerKind::zombie,
          .health = outbreak_tuning.at(rules.outbreak.difficulty).zombie_health,
          .dazed_ticks = outbreak_tuning.rising_ticks};
}

Event& announce_on_walker(const TickContext& context, EventKind kind, const Damage& damage) {
  const Body& body = context.state.walkers[walker_index(damage.victim)].body;
  Event& event = context.emit(kind, damage.attacker, body.centre());
  event.target = damage.victim;
  event.cause = damage.cause;
  event.weapon = damage.weapon;
  event.aim = aim_along(damage.cause == Cause::weapon ? damage.hit.push : Vec2{0, -1});
  return event;
}

void kill_walker(const TickContext& context, const Damage& damage) {
  Walker& walker = context.state.walkers[walker_index(damage.victim)];
  const bool zombie = walker.kind == WalkerKind::zombie;
  announce_on_walker(context, EventKind::walker_died, damage).amount = int(zombie);
  walker = {};
  if (!zombie) {
    ++context.state.outbreak.dead;
    return;
  }
  --context.state.outbreak.zombies;
  if (context.state.player(damage.attacker) == nullptr) return;
  Score& score = context.player(damage.attacker).score;
  ++score.frags;
  ++score.points;
}

/// The zombies that can bite, from left to right, so that a body is tested only against those
/// beside it.
class Biters {
 public:
  explicit Biters(std::vector<Walker>& walkers) : walkers_(walkers) {
    for (int index = 0; index < int(walkers.size()); ++index) {
      const Walker& walker = walkers[index];
      if (walker.kind != WalkerKind::zombie || walker.dazed_ticks > 0) continue;
      order_.emplace_back(walker.body.position.x, index);
    }
    std::ranges::sort(order_);
  }

  Walker* touching(Vec2 feet) const {
    const float width = outbreak_tuning.touch_range.x;
    auto near = std::ranges::lower_bound(order_, std::pair(feet.x - width, 0));
    for (; near != order_.end() && near->first < feet.x + width; ++near) {
      Walker& zombie = walkers_[near->second];
      const float rise = std::abs(zombie.body.position.y - feet.y);
      if (zombie.dazed_ticks == 0 && rise < outbreak_tuning.touch_range.y) return &zombie;
    }
    return nullptr;
  }

 private:
  std::vector<Walker>& walkers_;
  std::vector<std::pair<float, int>> order_;
};

void bite_players(const TickContext& context, const Biters& biters) {
  for (Seat seat = 0; seat < context.seats(); ++seat) {
    Player& player = context.player(seat);
    if (!player.alive || player.vitals.shield_ticks > 0) continue;
    Walker* zombie = biters.touching(player.body.position);
    if (zombie == nullptr) continue;
    zombie->dazed_ticks = outbreak_tuning.bite_ticks;
    const float away = player.body.position.x < zombie->body.position.x ? -1 : 1;
    const Vec2 push = outbreak_tuning.bite_push;
    player.body = pushed(player.body, {push.x * away, push.y});
    context.credit->deal(context, {seat, no_seat, {outbreak_tuning.bite_damage}, Cause::bite});
  }
}

void bite_civilians(const TickContext& context, const Biters& biters) {
  std::vector<Walker>& walkers = context.state.walkers;
  for (int index = 0; index < int(walkers.size()); ++index) {
    if (walkers[index].kind != WalkerKind::civilian) continue;
    const Body body = walkers[index].body;
    Walker* zombie = biters.touching(body.position);
    int& health = walkers[index].health;
    if (zombie == nullptr) {
      health = std::min(health + 1, outbreak_tuning.civilian_health);
      continue;
    }
    const bool charging = zombie->input.gait == Gait::jog;
    health -= charging ? health : outbreak_tuning.touch_damage;
    if (health > 0) continue;
    zombie->dazed_ticks = outbreak_tuning.feeding_ticks;
    walkers[index] = new_zombie(context.rules);
    walkers[index].body = body;
    ++context.state.outbreak.infected;
    ++context.state.outbreak.zombies;
    context.emit(EventKind::civilian_turned, no_seat, body.centre()).target = walker_id(index);
  }
}

}  // namespace

std::optional<std::string> lacks_ground(const Map& map) {
  if (map.spawns.empty()) return "a spawn";
  const auto left_in_peace = [&](const Box& box) {
    const auto meets = [&](const auto& machine) { return overlap(machine.box, box); };
    return std::ranges::none_of(map.jump_pads, meets) && std::ranges::none_of(map.hazards, meets);
  };
  for (int y = 2; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const Tile tile = map.tile(x, y);
      const bool bears = tile != Tile::empty && tile != Tile::lava && tile != Tile::ladder;
      if (bears && map.tile(x, y - 1) == Tile::empty && map.tile(x, y - 2) == Tile::empty &&
          left_in_peace(body_box({float(x) + 0.5F, float(y)}))) {
        return {};
      }
    }
  }
  return "a floor for the crowd to stand on";
}

void begin_outbreak(const TickContext& context) {
  context.state.walkers.clear();
  context.state.outbreak = {.helicopter = {.flights_left = outbreak_tuning.flights}};
}

void apply_outbreak_command(const TickContext& context, const Command& command) {
  if (!has_walkers(context.rules.mode) || is_finished(context.state.phase)) return;
  OutbreakState& outbreak = context.state.outbreak;
  if (command.kind == Command::Kind::call_helicopter) {
    call_helicopter(context, command.position);
  } else if (command.kind == Command::Kind::add_zombie) {
    add_walker(context, new_zombie(context.rules), command.position);
  } else if (outbreak.civilians < context.rules.outbreak.civilians) {
    add_walker(context, {.kind = WalkerKind::civilian, .health = outbreak_tuning.civilian_health},
               command.position);
    const float share = outbreak_tuning.at(context.rules.outbreak.difficulty).quota_share;
    outbreak.quota = std::max(1, int(std::lround(share * float(outbreak.civilians))));
  }
}

void take_walker_inputs(const TickContext& context, std::span<const WalkerInput> inputs) {
  std::vector<Walker>& walkers = context.state.walkers;
  const bool frozen = context.frozen();
  for (std::size_t index = 0; index < walkers.size(); ++index) {
    Walker& walker = walkers[index];
    if (walker.kind == WalkerKind::none) continue;
    const bool still = frozen || walker.dazed_ticks > 0 || index >= inputs.size();
    walker.input = still ? WalkerInput{} : inputs[index];
    walker.input.buttons &= WalkerInput::allowed;
    if (walker.dazed_ticks > 0) --walker.dazed_ticks;
  }
}

void note_haul(const TickContext& context, Seat hauler, ActorId walker) {
  Walker& hauled = context.state.walkers[walker_index(walker)];
  if (hauled.kind == WalkerKind::none) return;
  hauled.hauler = hauler;
  hauled.hauled_at = context.now;
}

bool hurt_walker(const TickContext& context, const Damage& damage) {
  const Walker* victim = context.state.walker(damage.victim);
  if (victim == nullptr || victim->kind != WalkerKind::zombie || context.frozen()) return false;
  Walker& zombie = context.state.walkers[walker_index(damage.victim)];
  zombie.health -= damage.hit.damage;
  zombie.body = pushed(zombie.body, damage.hit.push);
  announce_on_walker(context, EventKind::hurt, damage).amount = damage.hit.damage;
  if (zombie.health <= 0) kill_walker(context, damage);
  return true;
}

void tick_outbreak(const TickContext& context) {
  if (context.frozen()) return;
  std::vector<Walker>& walkers = context.state.walkers;
  for (int index = 0; index < int(walkers.size()); ++index) {
    const Walker& walker = walkers[index];
    if (walker.kind == WalkerKind::none || walker.body.life_state == LifeState::alive) continue;
    kill_walker(context, {walker_id(index),
                          recent_hauler(walker, context.now),
                          {},
                          cause_of(walker.body.life_state)});
  }
  const Biters biters(walkers);
  bite_players(context, biters);
  bite_civilians(context, biters);
  tick_helicopter(context);
}

bool outbreak_is_over(const WorldState& state) {
  const OutbreakState& outbreak = state.outbreak;
  const Helicopter& helicopter = outbreak.helicopter;
  const bool gone = helicopter.flights_left == 0 && helicopter.status == Helicopter::Status::away;
  if (outbreak.civilians > 0) return outbreak.remaining() == 0 || gone;
  return state.tick() - state.phase_began > outbreak_tuning.longest_empty_ticks;
}

Lead outbreak_lead(const WorldState& state) {
  const OutbreakState& outbreak = state.outbreak;
  const bool won = outbreak.civilians > 0 && outbreak.rescued >= outbreak.quota;
  return {.team = won ? rescuers_team : zombies_team};
}

}  // namespace rb
