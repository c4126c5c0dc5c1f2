#include "game/protocol/lobby.h"

#include <array>

#include "game/protocol/reflection.h"

namespace rb::protocol {

std::string_view explain(Reason reason) {
  constexpr auto sentences = std::to_array<std::string_view>(
      {"", "The server runs another version of the game.", "The server is full.",
       "The server needs the right password.", "You are banned from this server.",
       "You were kicked from the server.", "The server shut down.",
       "You sent too much too quickly.", "A message made no sense.",
       "You connected again from elsewhere.", "You left.", "The connection to the server was lost.",
       "The server did not answer."});
  static_assert(sentences.size() == value_count<Reason>());
  return sentences[int(reason)];
}

}  // namespace rb::protocol
