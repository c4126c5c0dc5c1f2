// What it takes to join another's server.
#pragma once

#include <string>

namespace rb::app {

struct JoinRequest {
  std::string server;
  std::string password;
  /// Set for --connect, where failing to get in ends the program with status 1.
  bool exit_on_failure = false;
  /// A favourite's changed key, once the player has been warned and has chosen to join anyway.
  std::string accepted_key;
};

}  // namespace rb::app
