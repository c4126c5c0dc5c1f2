// The match being played and who sits in it: humans take seats, and bots fill the rest.
#pragma once

#include <map>
#include <set>

#include "server/host/gateway/gateway.h"
#include "server/host/match_recorder.h"
#include "server/host/rotation.h"

namespace rb::server {

class ProcessAgent;

class MatchHost {
 public:
  /// The arguments must outlive it. Throws Error when there is no map to start on, or the config
  /// names a character that does not exist.
  MatchHost(const Config& config, const Log& log, Gateway& gateway, std::uint64_t seed);

  /// Starts a new match there; everybody loads the map, and is then seated again.
  void play(HostedMap hosted_map);
  void play_next() { play(rotation_.next(hosted_map_)); }
  /// Seats or removes bots, submits inputs, plays one tick, and publishes and records it.
  void tick();
  /// Applies a changed config: to the bots at once, and to the rules from the next match.
  void reconfigure();

  void seat(const ClientInfo& client);
  void unseat(const ClientInfo& client);
  void change_side(const ClientInfo& client, protocol::SideRequest side);
  void rename(const ClientInfo& client);

  /// To everybody, or for a team's line to that team. Bots hear the players' lines too.
  void say(const protocol::ChatLine& line);
  void announce(const std::string& text) { say({.text = text}); }

  /// The name that other players see, which the match may have changed to make it unique.
  std::string name_of(const ClientInfo& client) const;
  const WorldState& state() const { return match_->world().state(); }
  const Rules& rules() const { return match_->world().rules(); }
  const HostedMap& hosted_map() const { return hosted_map_; }
  Rotation& rotation() { return rotation_; }
  /// Of those that are seated, agents included.
  int bot_count() const;
  /// The skill that `auto` had reached when a human last played, from 1 to 5.
  float auto_level() const { return auto_level_; }
  /// Of those that have not failed, seated or not.
  int agent_count() const;

 private:
  void load_roster();
  int bots_wanted() const;
  void adjust_bots();
  void seat_agents();
  void seat_lineup(int wanted);
  void add_bot();
  std::optional<Seat> add_bot(BotOrder order);
  void remove_bot();

  const Config& config_;
  const Log& log_;
  Gateway& gateway_;
  Random random_;
  std::shared_ptr<const brain::Roster> roster_;
  Rotation rotation_;
  MatchRecorder recorder_;
  HostedMap hosted_map_;
  std::optional<Match> match_;
  std::set<ClientId> spectators_;  ///< They stay spectators on the next map.
  /// Started with the host and never again, so nothing from the network can run a program.
  std::vector<std::shared_ptr<ProcessAgent>> agents_;
  bool agents_seated_ = false;                ///< In this match.
  std::map<Seat, std::size_t> lineup_seats_;  ///< Which bot of the lineup sits where.
  float auto_level_;
  Tick next_bot_at_ = 0;
  std::size_t bots_added_ = 0;
};

}  // namespace rb::server
