// Counts one vote at a time, and keeps the cooldowns of those who called one.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "server/host/gateway/gateway.h"
#include "server/host/settings.h"

namespace rb::server {

struct VoteProposal {
  std::string question;
  std::string command;  ///< The admin command that carries it out.
  /// The address of a player to be kicked. It has no vote, and leaving does not save it.
  std::optional<net::Host> target;
};

/// Each address has one vote, which is that of most of its players who have voted. Only the
/// addresses that had a player in the match when the vote was called take part.
class Vote {
 public:
  static constexpr double voting_seconds = 25;
  static constexpr double cooldown_seconds = 60;

  /// Why the client may not call a vote now. The cooldown goes by address, so it survives
  /// reconnecting.
  std::optional<std::string> why_refused(const ClientInfo& caller, double now) const;
  void open(VoteProposal proposal, const ClientInfo& caller, std::string caller_name,
            std::span<const ClientInfo> clients, double now);
  void cast(ClientId voter, bool yes);
  /// Has the next `count` end the open vote.
  void veto() { vetoed_ = true; }

  enum class Result : std::uint8_t { undecided, passed, failed, vetoed };
  /// Counts the votes of the clients who are still connected. Once decided, the vote is closed.
  Result count(std::span<const ClientInfo> clients, double now);

  const VoteProposal& proposal() const { return proposal_; }
  const protocol::VoteStatus& status() const { return status_; }
  /// As of the last `count`.
  const Voters& in_favour() const { return in_favour_; }

 private:
  VoteProposal proposal_;
  protocol::VoteStatus status_;
  double ends_at_ = 0;
  bool vetoed_ = false;
  Voters electorate_;
  Voters in_favour_;
  std::map<ClientId, bool> votes_;
  net::Host caller_host_ = 0;
  std::map<net::Host, double> cooldown_ends_;
};

}  // namespace rb::server
