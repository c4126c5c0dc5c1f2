// Counts one vote at a time, and keeps the cooldowns of those who called one.
#pragma once

#include <map>

#include "server/host/gateway/gateway.h"

namespace rb::server {

struct VoteProposal {
  std::string question;
  /// The admin command that carries it out. It names a player by ClientId, which is never reused.
  std::string command;
  ClientId target = 0;  ///< The player to be kicked, who has no vote; 0 for none.
};

class Vote {
 public:
  static constexpr double voting_seconds = 25;
  static constexpr double cooldown_seconds = 60;

  /// Why the client may not call a vote now. The cooldown goes by address, so it survives
  /// reconnecting.
  std::optional<std::string> why_refused(const ClientInfo& caller, double now) const;
  void open(VoteProposal proposal, const ClientInfo& caller, std::string caller_name, double now);
  void cast(ClientId voter, bool yes);

  enum class Result : std::uint8_t { undecided, passed, failed };
  /// Counts the votes of the clients who are still connected. Once decided, the vote is closed.
  Result count(std::span<const ClientInfo> clients, double now);

  const VoteProposal& proposal() const { return proposal_; }
  const protocol::VoteStatus& status() const { return status_; }

 private:
  VoteProposal proposal_;
  protocol::VoteStatus status_;
  double ends_at_ = 0;
  std::map<ClientId, bool> votes_;
  std::uint32_t caller_host_ = 0;
  std::map<std::uint32_t, double> cooldown_ends_;
};

}  // namespace rb::server
