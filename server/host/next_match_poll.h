// The vote on the results screen: what is played next, and whether everybody is ready for it.
#pragma once

#include <map>

#include "server/host/server_parts.h"

namespace rb::server {

/// Each player has one vote. The option with the most is played, or the first of those that tie;
/// with no votes the rotation goes on.
class NextMatchPoll {
 public:
  /// Players with release 0.1 cannot say that they are ready, so they get this long to read.
  static constexpr double old_clients_seconds = 6;

  /// The parts must outlive it.
  explicit NextMatchPoll(ServerParts& parts) : parts_(parts) {}

  /// For a client that has just loaded the map, and so knows nothing of the vote.
  void arrive(ClientId client);
  /// It is ignored unless the vote is open.
  void choose(ClientId client, protocol::NextMatchChoice choice);
  /// Opens the vote when the results begin, counts it, and tells the match and the clients.
  void update(double now);

 private:
  void open();
  void offer(const std::vector<OfferedMap>& maps);
  void count();

  ServerParts& parts_;
  std::uint64_t match_number_ = 0;  ///< Of the last match that had a vote.
  protocol::NextMatchVote vote_;
  std::vector<RotationEntry> entries_;  ///< By option.
  std::map<ClientId, protocol::NextMatchChoice> choices_;
  protocol::NextMatchVote last_sent_;
  double next_send_at_ = 0;
};

}  // namespace rb::server
