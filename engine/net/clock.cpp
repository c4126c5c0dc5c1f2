#include <chrono>

#include "engine/net/transport.h"

namespace rb::net {

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace rb::net
