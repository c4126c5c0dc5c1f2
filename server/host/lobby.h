// Handles what players do besides playing: chat, changes of side or name, votes and idling.
#pragma once

#include <map>

#include "server/host/admin.h"
#include "server/host/vote.h"

namespace rb::server {

class Lobby {
 public:
  /// The references must outlive it.
  Lobby(const Config& config, const Log& log, Gateway& gateway, MatchHost& match_host, Admin& admin)
      : config_(config), log_(log), gateway_(gateway), match_host_(match_host), admin_(admin) {}

  void arrive(const ClientInfo& client);
  void depart(const ClientInfo& client, protocol::Reason reason);
  void handle(const ClientInfo& client, const protocol::Message& message);
  /// Counts votes, and makes idle players spectators unless the match is paused.
  void update(double now, bool paused);

 private:
  struct Member {
    RateLimit chat{0.7, 5};
    RateLimit changes{0.5, 4};
    double playing_since = 0;
  };

  void tell(const ClientInfo& client, std::string text);
  void chat(const ClientInfo& client, const protocol::Say& say);
  void command(const ClientInfo& client, const std::string& text);
  /// Throws Error, with a message for the player who called the vote.
  VoteProposal proposal_of(const ClientInfo& caller, const std::string& arguments);
  void count_votes();

  const Config& config_;
  const Log& log_;
  Gateway& gateway_;
  MatchHost& match_host_;
  Admin& admin_;
  std::map<ClientId, Member> members_;
  Vote vote_;
  protocol::VoteStatus last_sent_status_;
  double now_ = 0;
};

}  // namespace rb::server
