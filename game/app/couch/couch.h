// The players at this machine, and the gamepad that each one holds.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/platform/devices.h"
#include "game/app/settings/settings.h"

namespace rb::app {

struct CouchMember {
  platform::PadId pad = platform::no_pad;
  std::string pad_model;
  bool unplugged = false;
  bool ready = false;      ///< False until the player has closed the page on which they join.
  Team team = Team::none;  ///< The one that they asked for.
  std::array<bool, hint_count> learned{};
};

/// Players are numbered from 0, and shown from 1. Player 0 is always there, and has the keyboard,
/// the mouse and the spare gamepads.
class Couch {
 public:
  /// The devices must outlive it.
  explicit Couch(platform::Devices& devices);

  /// Call it once a frame, after the devices have taken their events. Start on a spare gamepad
  /// adds a player. Returns false when one asked to join and there was no room.
  bool update();
  /// Frees the gamepad of a player other than the first.
  void remove(int player);

  /// Null when there is no such player.
  CouchMember* member(int player) { return members_[player] ? &*members_[player] : nullptr; }
  /// Those who are ready, in order.
  std::vector<int> players() const;
  std::optional<int> joining_player() const;
  std::optional<int> unplugged_player() const;

 private:
  /// Gives the gamepad to a player who has lost one, if there is such a player.
  bool hand_back(const platform::PadEvent& event);
  bool add_player(const platform::PadEvent& event);
  void give(const platform::PadEvent& event, int player);

  platform::Devices& devices_;
  std::array<std::optional<CouchMember>, max_local_players> members_;
};

/// The colour that marks a player's figure and part of the screen.
platform::Colour player_mark(int player);

}  // namespace rb::app
