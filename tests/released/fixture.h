// The files that release 0.1 wrote or read.
#pragma once

#include "tests/support/paths.h"

namespace rb::test {

inline Path fixture(const Path& name) { return source_folder() / "tests/fixtures/0.1" / name; }
inline std::string fixture_bytes(const Path& name) { return read_file(fixture(name), 1 << 20); }

}  // namespace rb::test
