#include "server/host/vote.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rb::server {

std::optional<std::string> Vote::why_refused(const ClientInfo& caller, double now) const {
  if (status_.open) return "Another vote is under way.";
  const auto cooldown = cooldown_ends_.find(caller.address.host);
  if (cooldown == cooldown_ends_.end() || cooldown->second <= now) return {};
  return fmt::format("You can call another vote in {} s.", int(std::ceil(cooldown->second - now)));
}

void Vote::open(VoteProposal proposal, const ClientInfo& caller, std::string caller_name,
                std::span<const ClientInfo> clients, double now) {
  proposal_ = std::move(proposal);
  status_ = {true, proposal_.question, std::move(caller_name)};
  ends_at_ = now + voting_seconds;
  vetoed_ = false;
  electorate_.clear();
  for (const ClientInfo& client : clients) {
    if (client.loaded && client.address.host != proposal_.target)
      electorate_.insert(client.address.host);
  }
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
  std::map<net::Host, int> leanings;  // By address: its yes votes less its no votes.
  for (const ClientInfo& client : clients) {
    if (!electorate_.contains(client.address.host)) continue;
    int& leaning = leanings[client.address.host];
    if (const auto vote = votes_.find(client.id); vote != votes_.end())
      leaning += vote->second ? 1 : -1;
  }
  in_favour_.clear();
  status_.no = 0;
  for (const auto& [host, leaning] : leanings) {
    if (leaning > 0) in_favour_.insert(host);
    status_.no += int(leaning < 0);
  }
  const int voters = int(leanings.size());
  status_.yes = int(in_favour_.size());
  // A kick needs at least two votes.
  status_.needed = std::max(voters / 2 + 1, proposal_.target ? 2 : 1);
  status_.seconds_left = int(std::ceil(ends_at_ - now));
  const bool passed = status_.yes >= status_.needed;
  if (!vetoed_ && !passed && voters - status_.no >= status_.needed && now < ends_at_)
    return Result::undecided;
  status_ = {};
  if (vetoed_) return Result::vetoed;
  // An address that is alone on the server has no cooldown.
  if (passed && electorate_.size() == 1) cooldown_ends_.erase(caller_host_);
  return passed ? Result::passed : Result::failed;
}

}  // namespace rb::server
