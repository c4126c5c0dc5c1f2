// The match being played: it seats the humans, plays the ticks, and goes on to the next map.
#pragma once

#include <map>
#include <set>

#include "server/host/bot_fill.h"
#include "server/host/gateway/gateway.h"
#include "server/host/match_recorder.h"
#include "server/host/rotation.h"
#include "server/host/settings.h"

namespace rb::server {

class MatchHost {
 public:
  /// The references must outlive it. `loader` reads maps, and `disk` writes files. Throws Error
  /// when there is no map to start on, or the config names a character that does not exist.
  MatchHost(const Settings& settings, const Log& log, Gateway& gateway, Worker& loader,
            Worker& disk, std::uint64_t seed);

  /// Starts a new match there; everybody loads the map, and is then seated again.
  void play(HostedMap hosted_map);
  /// Plays the rotation's next map if it is loaded, and otherwise returns false and has it loaded.
  bool try_play_next();
  /// What follows this match's results, in the same mode: the present map's entry for a rematch,
  /// or nothing to go on with the rotation.
  void choose_next(std::optional<RotationEntry> entry) { ending_.next = std::move(entry); }
  /// Goes on to the next match without waiting for the results' time to run out.
  void skip_results() { ending_.skipped = true; }
  /// For a server with no humans: readies a fresh match, on the map that the host last chose.
  void reset_for_next_visit();
  /// Seats or removes bots, submits inputs, plays one tick, and publishes and records it.
  void tick();
  /// Completes the replay.
  void stop_recording() { recorder_.end_match(); }

  /// Applies changed settings: to the bots at once, and to the rules from the next match.
  void reconfigure();
  /// For the matches from the next one on.
  void set_roster(std::shared_ptr<const brain::Roster> roster);
  /// Has the server's `fill` hold for the rest of this match, whatever its rotation entry says.
  void drop_entry_fill() { hosted_map_.entry.fill.reset(); }

  /// What the client asks to be called counts only once it is passed here. Call it before `seat`.
  void set_identity(const ClientInfo& client, const Identity& identity);
  void seat(const ClientInfo& client);
  void unseat(const ClientInfo& client);
  void change_side(const ClientInfo& client, protocol::SideRequest side);
  void emote(const ClientInfo& client, Emote emote) {
    match_->apply({.kind = Command::Kind::emote, .seat = client.seat, .emote = emote});
  }

  /// To everybody, or for a team's line to that team. Bots hear the players' lines too.
  void say(const protocol::ChatLine& line);
  void announce(const std::string& text) { say({.text = text}); }

  /// The name that other players see, which the match may have changed to make it unique.
  std::string name_of(const ClientInfo& client) const;
  /// Counts the matches that have begun, from 1.
  std::uint64_t match_number() const { return match_number_; }
  const Match& match() const { return *match_; }
  const WorldState& state() const { return match_->world().state(); }
  const Rules& rules() const { return match_->world().rules(); }
  const HostedMap& hosted_map() const { return hosted_map_; }
  Rotation& rotation() { return rotation_; }
  const MatchRecorder& recorder() const { return recorder_; }
  int fill() const { return config_.fill_for(hosted_map_.mode, hosted_map_.entry); }
  /// Of those that are seated, agents included.
  int bot_count() const;
  /// The skill that `auto` had reached when a human last played, from 1 to 5.
  float auto_level() const { return auto_level_; }
  /// Of those that have not failed, seated or not.
  int agent_count() const { return bot_fill_.agent_count(); }

 private:
  /// What the players have decided during the results.
  struct Ending {
    std::optional<RotationEntry> next;
    bool skipped = false;
    bool loading = false;  ///< Whether the loader has been asked for `next`.
    bool failed = false;   ///< Whether it could not load it.
  };

  void update_tactical_map();
  void leave_results();
  void remember_teams();
  Team team_for(ClientId client) const;
  void adjust_bots();

  const Settings& settings_;
  const Config& config_;
  const Log& log_;
  Gateway& gateway_;
  Worker& loader_;
  Random random_;
  std::shared_ptr<const brain::Roster> roster_;
  Rotation rotation_;
  Config rotation_config_;  ///< As of the last time that the next map was chosen.
  MatchRecorder recorder_;
  BotFill bot_fill_;
  HostedMap hosted_map_;
  HostedMap hosts_map_;  ///< The last that players did not vote for, without its nav cache.
  Rules asked_rules_;
  std::optional<Match> match_;
  std::shared_ptr<tactics::TacticalMap> tactical_map_;  ///< Null until there is one for this map.
  bool building_tactical_map_ = false;
  std::map<ClientId, Identity> identities_;  ///< Of the clients that have loaded a map.
  std::set<ClientId> spectators_;            ///< They stay spectators on the next map.
  std::map<ClientId, Team> teams_;           ///< That each chose, or last played for.
  std::uint64_t match_number_ = 0;
  Ending ending_;
  float auto_level_;
};

}  // namespace rb::server
