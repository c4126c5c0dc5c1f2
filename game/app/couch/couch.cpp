#include "game/app/couch/couch.h"

#include <algorithm>

namespace rb::app {

using platform::PadEvent;

Couch::Couch(platform::Devices& devices) : devices_(devices) { members_[0].emplace().ready = true; }

void Couch::give(const PadEvent& event, int player) {
  CouchMember& holder = *members_[player];
  holder.pad = event.pad;
  holder.pad_model = event.model;
  holder.unplugged = false;
  devices_.assign(event.pad, player);
}

bool Couch::hand_back(const PadEvent& event) {
  for (const bool same_model : {true, false}) {
    for (int player = 0; player < max_local_players; ++player) {
      const CouchMember* waiting = member(player);
      if (waiting == nullptr || !waiting->unplugged) continue;
      if (same_model && waiting->pad_model != event.model) continue;
      give(event, player);
      return true;
    }
  }
  return false;
}

bool Couch::add_player(const PadEvent& event) {
  int player = 1;
  while (player < max_local_players && members_[player]) ++player;
  if (player == max_local_players) {
    // This drops the press, which would otherwise open the first player's menu.
    devices_.assign(event.pad, 0);
    return false;
  }
  members_[player].emplace();
  give(event, player);
  return true;
}

bool Couch::update() {
  // The first player may also go on with the keyboard or with a spare gamepad.
  if (std::ranges::count(devices_.presses(), 0, &platform::Press::player) > 0 &&
      devices_.pad_events().empty()) {
    members_[0]->unplugged = false;
  }
  bool room = true;
  for (const PadEvent& event : devices_.pad_events()) {
    if (event.kind == PadEvent::Kind::unplugged) {
      if (!event.user) continue;
      CouchMember& holder = *members_[*event.user];
      holder.unplugged = true;
      holder.pad_model = event.model;
      if (!holder.ready) remove(*event.user);
    } else if (event.user == 0) {
      members_[0]->unplugged = false;
    } else if (!event.user && !hand_back(event) && event.kind == PadEvent::Kind::start_pressed) {
      room = add_player(event) && room;
    }
  }
  return room;
}

void Couch::remove(int player) {
  if (player == 0 || !members_[player]) return;
  devices_.assign(members_[player]->pad, 0);
  members_[player].reset();
}

std::vector<int> Couch::players() const {
  std::vector<int> ready;
  for (int player = 0; player < max_local_players; ++player) {
    if (members_[player] && members_[player]->ready) ready.push_back(player);
  }
  return ready;
}

std::optional<int> Couch::joining_player() const {
  for (int player = 0; player < max_local_players; ++player) {
    if (members_[player] && !members_[player]->ready) return player;
  }
  return {};
}

std::optional<int> Couch::unplugged_player() const {
  for (int player = 0; player < max_local_players; ++player) {
    if (members_[player] && members_[player]->unplugged) return player;
  }
  return {};
}

platform::Colour player_mark(int player) {
  return platform::rgb(std::array{0xFFCB52, 0x5FE3D2, 0xFF8AD0, 0xB4F05A}[player]);
}

}  // namespace rb::app
