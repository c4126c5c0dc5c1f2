// The message with which something is refused.
#pragma once

#include <string>

#include "engine/core/error.h"

namespace rb::test {

/// What the Error that `work` throws says, or "accepted".
template <class Work>
std::string refusal(Work&& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace rb::test
