// Turns players' /vote commands into votes, and carries out those that pass.
#pragma once

#include "server/host/admin.h"
#include "server/host/server_parts.h"

namespace rb::server {

class Voting {
 public:
  /// Both must outlive it.
  Voting(ServerParts& parts, Admin& admin) : parts_(parts), admin_(admin) {}

  /// What a player typed after a slash: "vote ...", "yes", "no" or "maps". The rest gets help.
  void command(const ClientInfo& client, const std::string& text);
  /// Counts the open vote, and undoes the settings whose voters have all left.
  void update(double now);

 private:
  void tell(ClientId client, std::string text);
  std::string help() const;
  void call_vote(const ClientInfo& caller, const std::string& arguments);
  /// Throws Error, with a message for the player who called the vote.
  VoteProposal proposal_of(const ClientInfo& caller, const std::string& subject,
                           const std::string& choice) const;
  void open(ClientId caller, const VoteProposal& proposal);
  void count();
  void expire_settings();

  ServerParts& parts_;
  Admin& admin_;
  protocol::VoteStatus last_sent_status_;
  double now_ = 0;
};

}  // namespace rb::server
