// What one client is told of: what is near its view, what it can hear, and what concerns everybody.
#pragma once

#include "game/protocol/messages.h"
#include "game/protocol/snapshot_state.h"
#include "game/world/event.h"

namespace rb::server {

class Interest {
 public:
  /// A player looks out of its own body, and a spectator where `watch` says.
  Interest(const WorldState& state, const Map& map, Seat seat, const protocol::Watch& watch);

  enum class Concern : std::uint8_t { none, unreliable, reliable };
  Concern concern(const Event& event) const;
  /// Blanks the players that are out of view, and everybody else's health and ammunition.
  void filter(protocol::SnapshotState& packed) const;

  Seat watched() const { return watched_; }

 private:
  bool crosses_view(Vec2 from, Vec2 to) const;
  bool shot_enters_view(const Event& fired) const;
  bool shows(Seat seat) const;

  const WorldState& state_;
  Seat watched_ = no_seat;
  Vec2 listener_;  ///< Where sounds are heard from.
  Box view_;
};

}  // namespace rb::server
