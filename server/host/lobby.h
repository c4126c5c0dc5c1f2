// What players may do beside playing: chat, change side or name, vote, and sit idle.
#pragma once

#include <map>

#include "server/host/admin.h"
#include "server/host/ballot.h"

namespace rb::server {

class Lobby {
 public:
  /// The references must outlive it.
  Lobby(const Config& config, const Log& log, Gateway& gateway, Hall& hall, Admin& admin)
      : config_(config), log_(log), gateway_(gateway), hall_(hall), admin_(admin) {}

  void arrive(const ClientInfo& client);
  void depart(const ClientInfo& client, protocol::Reason reason);
  void handle(const ClientInfo& client, const protocol::Message& message);
  /// Counts votes, and benches idle players unless the match stands still.
  void update(double now, bool paused);

 private:
  struct Guest {
    RateLimit chat{0.7, 5};
    RateLimit changes{0.5, 4};
    double playing_since = 0;
  };

  void tell(const ClientInfo& client, std::string text);
  void chat(const ClientInfo& client, const protocol::Say& say);
  void command(const ClientInfo& client, const std::string& text);
  /// Throws Error, for the caller to read.
  Motion motion_of(const ClientInfo& caller, const std::string& arguments);
  void count_votes();

  const Config& config_;
  const Log& log_;
  Gateway& gateway_;
  Hall& hall_;
  Admin& admin_;
  std::map<ClientId, Guest> guests_;
  Ballot ballot_;
  protocol::VoteStatus told_;
  double now_ = 0;
};

}  // namespace rb::server
