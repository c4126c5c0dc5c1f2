#include "engine/core/version.h"

namespace rb {

const char* version() { return ROPEBURN_VERSION; }

}  // namespace rb
