// Seats, senses and the tick: a World with its humans and bots, and no sockets or clock.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bots/brain/features.h"
#include "bots/nav/graph.h"
#include "engine/core/random.h"
#include "game/world/world.h"
#include "server/match/auto_skill.h"

namespace rb::brain {
class Roster;
struct Character;
struct Curves;
struct Observation;
}  // namespace rb::brain

namespace rb::tactics {
class TacticalMap;
}

namespace rb::server {

inline constexpr int auto_skill = 0;

struct BotOrder {
  std::string character;   ///< Empty for the one least in use.
  int skill = auto_skill;  ///< 1 to 5, or auto_skill.
  Team team = Team::none;  ///< None for the smaller team.
  brain::Features features{};
};

struct BotLine {
  Seat seat = no_seat;
  std::string text;
  bool team_only = false;
};

/// An agent that was unseated, and how it stood at that moment.
struct AgentFailure {
  Seat seat = no_seat;
  Player player;
  int stuck_ticks = 0;
  std::string cause;
};

class Agent;
class AgentSeat;
struct Bot;
class BotVoices;
class OutbreakDirector;
class PerceptionHistory;
class RaceDirector;

class Match {
 public:
  /// Throws Error when the map lacks what the mode needs.
  Match(std::shared_ptr<const Terrain> terrain, const Rules& rules, std::uint64_t seed,
        std::shared_ptr<const brain::Roster> roster, Tick first_tick = 0);
  Match(Match&&) noexcept;
  Match& operator=(Match&&) noexcept;
  ~Match();

  /// Bots stand still until they have a graph. Give a newer one between any two ticks.
  void set_graph(std::shared_ptr<const nav::Graph> graph);
  /// The same, with the tables of a big map's graph already made on another thread.
  void set_tactical_map(std::shared_ptr<tactics::TacticalMap> tactical_map);

  /// Takes the lowest free seat, making the name unique; nothing when all are taken.
  std::optional<Seat> add_human(Identity identity, Team team = Team::none);
  /// The same for a bot. Throws Error for an unknown character.
  std::optional<Seat> add_bot(const BotOrder& order);
  /// The same for an agent, which other players see as a bot.
  std::optional<Seat> add_agent(std::shared_ptr<Agent> agent, Team team = Team::none);
  void remove(Seat seat);
  /// For spectate, play, rename, place and emote.
  void apply(const Command& command);
  /// For every bot that is in, from 1 to 5 or auto_skill.
  void set_skill(int skill);
  /// The skill that `auto` has reached. Pass it to the next map's match, which carries on from it.
  float auto_level() const { return auto_skill_.level(); }
  void set_auto_level(float level);
  /// Replaces the roster's curves, for the bots that are in and those to come.
  void set_curves(const brain::Curves& curves);

  /// The seat's buttons from the next tick on. Bots' buttons come in through here too.
  void submit(Seat seat, Input input);
  /// Passes a player's chat to the bots and agents that a player in their seats would get it in.
  void hear_chat(Seat from, std::string_view text, bool team_only);
  void tick();

  const World& world() const;
  /// What the last tick applied, for a replay: these commands in order, then these inputs by seat.
  std::span<const Command> applied_commands() const;
  std::span<const Input> applied_inputs() const;
  /// What bots said in the last tick.
  std::span<const BotLine> bot_lines() const;
  /// Null when no bot sits there. server/match/bot.h declares it.
  const Bot* bot(Seat seat) const;
  /// Null when no agent sits there. server/match/agent_seat.h declares it.
  const AgentSeat* agent(Seat seat) const;
  /// The agents that were unseated in the last tick.
  std::span<const AgentFailure> agent_failures() const { return agent_failures_; }

 private:
  std::optional<Seat> free_seat() const;
  bool name_taken(const std::string& name, Seat asker) const;
  std::string unique_name(const std::string& wanted, Seat asker) const;
  const brain::Character& least_used_character();
  void issue(const Command& command);
  void play(Seat seat, Bot& bot);
  void take_answers();
  std::span<const WalkerInput> direct_outbreak();
  void talk(Seat seat, Bot& bot, const brain::Observation& now);

  World world_;
  std::shared_ptr<const brain::Roster> roster_;
  std::shared_ptr<const brain::Curves> curves_;
  std::shared_ptr<tactics::TacticalMap> tactical_map_;
  std::unique_ptr<PerceptionHistory> past_;
  std::unique_ptr<OutbreakDirector>
      outbreak_;                        ///< Null in other modes, and until there is a graph.
  std::unique_ptr<RaceDirector> race_;  ///< Null in other modes.
  Random random_;
  AutoSkill auto_skill_;
  std::vector<std::unique_ptr<Bot>> bots_;  ///< By seat; null for a human or nobody.
  std::map<Seat, std::unique_ptr<AgentSeat>> agents_;
  std::vector<AgentFailure> agent_failures_;
  std::vector<Input> submitted_;
  std::vector<Input> applied_inputs_;
  std::vector<Command> pending_commands_;
  std::vector<Command> applied_commands_;
  std::vector<BotLine> bot_lines_;
  std::unique_ptr<BotVoices> voices_;
};

}  // namespace rb::server
