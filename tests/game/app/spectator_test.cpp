#include "game/app/play/spectator.h"

#include <gtest/gtest.h>

namespace rb::app {
namespace {

/// One letter for each seat: a capital for the living, and r, b or n for the team.
WorldState round_of(std::string_view seats) {
  WorldState state;
  state.round.number = 1;
  for (const char letter : seats) {
    Player& player = state.players.emplace_back();
    player.present = true;
    player.alive = letter < 'a';
    const char team = player.alive ? char(letter + 'a' - 'A') : letter;
    player.team = team == 'r' ? Team::red : team == 'b' ? Team::blue : Team::none;
  }
  return state;
}

TEST(WatchingARound, StepsThroughTheLivingBothWaysAndLeavesOneWhoDies) {
  const WorldState state = round_of("NnnNN");
  EXPECT_EQ(next_survivor(state, 1, 1, 0), 3);
  EXPECT_EQ(next_survivor(state, 1, 3, 0), 3);
  EXPECT_EQ(next_survivor(state, 1, 4, 1), 0);
  EXPECT_EQ(next_survivor(state, 1, 3, -1), 0);
  EXPECT_EQ(next_survivor(state, 1, 0, -1), 4);
  EXPECT_EQ(next_survivor(state, no_seat, 1, 1), 3) << "a spectator has no seat of its own";
  EXPECT_EQ(next_survivor(round_of("nn"), 1, 1, 1), no_seat);
}

TEST(WatchingARound, KeepsToAlliesWhileOneIsAlive) {
  EXPECT_EQ(next_survivor(round_of("rBRB"), 0, 2, 1), 2);
  EXPECT_EQ(next_survivor(round_of("rBrB"), 0, 2, 0), 3);
}

}  // namespace
}  // namespace rb::app
