// The one exception for faults in what a user or a peer supplied.
#pragma once

#include <stdexcept>

namespace rb {

/// Its message is for the user, and names the file, the place and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace rb
