// Handles what players do besides playing: arriving, chat, changes of side or name, and idling.
#pragma once

#include <map>

#include "server/host/next_match_poll.h"
#include "server/host/voting.h"

namespace rb::server {

class Lobby {
 public:
  /// Both must outlive it.
  Lobby(ServerParts& parts, Admin& admin) : parts_(parts), voting_(parts, admin), poll_(parts) {}

  void arrive(const ClientInfo& client);
  void depart(const ClientInfo& client, protocol::Reason reason);
  void handle(const ClientInfo& client, const protocol::Message& message);
  /// Counts votes, and makes idle players spectators unless the match is paused.
  void update(double now, bool paused);

 private:
  struct Member {
    RateLimit chat{0.7, 5};
    RateLimit changes{0.5, 4};
    RateLimit emotes{0.5, 3};
    double playing_since = 0;
    Identity asked;    ///< As the client last asked for it.
    std::string name;  ///< The last that was allowed.
  };

  void tell(const ClientInfo& client, std::string text);
  void log_event(std::string_view event, const ClientInfo& client, const std::string& what,
                 Log::Fields more = {});
  /// Gives the client its colours and outfit, and its name too if that is allowed.
  void take_identity(const ClientInfo& client, Member& member);
  void chat(const ClientInfo& client, const protocol::Say& say);
  bool is_muted(const ClientInfo& client) const;

  ServerParts& parts_;
  Voting voting_;
  NextMatchPoll poll_;
  std::map<ClientId, Member> members_;
  double now_ = 0;
  double next_idle_check_at_ = 0;
};

}  // namespace rb::server
