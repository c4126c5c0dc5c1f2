// The subcommands of ropeburn-tool, each in the file of its name.
#pragma once

#include "engine/core/command_line.h"

namespace rb::tool {

/// The flags that every subcommand takes, before or after its name.
struct Output {
  bool json = false;
};

void add_check(CommandLine& program, const Output& output);

}  // namespace rb::tool
