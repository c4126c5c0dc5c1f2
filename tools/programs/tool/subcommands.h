// The subcommands of ropeburn-tool, each in the file of its name.
#pragma once

#include "engine/core/command_line.h"

namespace rb::tool {

/// The flags that every subcommand takes, before or after its name.
struct Output {
  bool json = false;
};

void add_admin(CommandLine& program, const Output& output);
void add_swarm(CommandLine& program, const Output& output);
void add_check(CommandLine& program, const Output& output);
void add_course(CommandLine& program, const Output& output);
void add_crawl(CommandLine& program, const Output& output);
void add_match(CommandLine& program, const Output& output);
void add_medals(CommandLine& program, const Output& output);
void add_modes(CommandLine& program, const Output& output);
void add_replay(CommandLine& program, const Output& output);
void add_simulate(CommandLine& program, const Output& output);
void add_tournament(CommandLine& program, const Output& output);
void add_trips(CommandLine& program, const Output& output);

}  // namespace rb::tool
