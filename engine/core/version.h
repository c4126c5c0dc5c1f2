// The release that this program belongs to.
#pragma once

namespace rb {

/// For instance "0.1.0".
const char* version();

}  // namespace rb
