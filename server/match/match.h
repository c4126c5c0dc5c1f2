// Seats, senses and the tick: a World with its humans and bots, and no sockets or clock.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "bots/nav/graph.h"
#include "game/world/world.h"

namespace rb::brain {
class Roster;
}

namespace rb::server {

inline constexpr int auto_skill = 0;

struct BotOrder {
  std::string character;   ///< Empty for the one least in use.
  int skill = auto_skill;  ///< 1 to 5, or auto_skill.
  Team team = Team::none;  ///< None for the smaller team.
};

struct BotLine {
  Seat seat = no_seat;
  std::string text;
};

class Match {
 public:
  /// Throws Error when the map lacks what the mode needs.
  Match(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
        std::shared_ptr<const brain::Roster> roster, Tick first_tick = 0);

  /// Bots stand still until they have a graph. Give a newer one between any two ticks.
  void set_graph(std::shared_ptr<const nav::Graph> graph);

  /// Takes the lowest free seat, making the name unique; nothing when all are taken.
  std::optional<Seat> add_human(Identity identity, Team team = Team::none);
  /// The same for a bot. Throws Error for an unknown character.
  std::optional<Seat> add_bot(const BotOrder& order);
  void remove(Seat seat);
  /// For spectate, play, rename and place.
  void apply(const Command& command);
  /// For every bot that is in, from 1 to 5 or auto_skill.
  void set_skill(int skill);

  /// The seat's buttons from the next tick on. Bots' buttons come in through here too.
  void submit(Seat seat, Input input);
  void tick();

  const World& world() const;
  /// What the last tick applied, for a replay: these commands in order, then these inputs by seat.
  std::span<const Command> applied_commands() const;
  std::span<const Input> applied_inputs() const;
  /// What bots said in the last tick.
  std::span<const BotLine> bot_lines() const;
};

}  // namespace rb::server
