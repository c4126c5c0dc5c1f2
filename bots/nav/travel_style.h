// How one bot likes to travel, and how well it can.
#pragma once

namespace rb::nav {

struct TravelStyle {
  float damage_price = 0.12F;  ///< Seconds of detour worth one point of health, at full health.
  float risk_price = 4;  ///< Seconds of detour worth avoiding a move with no margin over death.
  float variety = 0.1F;  ///< Up to this share is added to an edge's price, at random for each bot.
  float fumble = 0;      ///< Chance of botching a move whose failure is harmless.
  int turn_rate = 200;   ///< Tenths of a degree that its aim turns in a tick.
};

}  // namespace rb::nav
