#include "server/host/vote.h"

#include <fmt/format.h>

namespace rb::server {

std::optional<std::string> Vote::why_refused(const ClientInfo& caller, double now) const {
  if (status_.open) return "Another vote is under way.";
  const auto cooldown = cooldown_ends_.find(caller.address.host);
  if (cooldown == cooldown_ends_.end() || cooldown->second <= now) return {};
  return fmt::format("You can call another vote in {} s.", int(std::ceil(cooldown->second - now)));
}

void Vote::open(VoteProposal proposal, const ClientInfo& caller, std::string caller_name,
                double now) {
  proposal_ = std::move(proposal);
  status_ = {true, proposal_.question, std::move(caller_name)};
  ends_at_ = now + voting_seconds;
  votes_ = {{caller.id, true}};
  caller_host_ = caller.address.host;
  std::erase_if(cooldown_ends_, [&](const auto& entry) { return entry.second <= now; });
  cooldown_ends_[caller_host_] = now + cooldown_seconds;
}

void Vote::cast(ClientId voter, bool yes) {
  if (status_.open) votes_[voter] = yes;
}

Vote::Result Vote::count(std::span<const ClientInfo> clients, double now) {
  if (!status_.open) return Result::undecided;
  int voters = 0;
  bool target_here = proposal_.target == 0;
  status_.yes = status_.no = 0;
  for (const ClientInfo& client : clients) {
    if (client.id == proposal_.target) {
      target_here = true;
      continue;
    }
    ++voters;
    if (const auto vote = votes_.find(client.id); vote != votes_.end()) {
      ++(vote->second ? status_.yes : status_.no);
    }
  }
  // A kick needs at least two votes.
  status_.needed = std::max(voters / 2 + 1, proposal_.target != 0 ? 2 : 1);
  status_.seconds_left = int(std::ceil(ends_at_ - now));
  const bool passed = target_here && status_.yes >= status_.needed;
  if (!passed && target_here && voters - status_.no >= status_.needed && now < ends_at_) {
    return Result::undecided;
  }
  status_ = {};
  // A player who is alone on the server has no cooldown.
  if (passed && clients.size() == 1) cooldown_ends_.erase(caller_host_);
  return passed ? Result::passed : Result::failed;
}

}  // namespace rb::server
