// The bots' characters as the subcommands load them.
#pragma once

#include <cstdio>
#include <memory>

#include "bots/brain/roster.h"

namespace rb::tool {

/// The shipped ones and those in `folder`. Each refused file is a line on stderr.
inline std::shared_ptr<const brain::Roster> load_roster(const Path& folder) {
  auto roster = std::make_shared<const brain::Roster>(folder);
  for (const std::string& problem : roster->problems()) {
    std::fprintf(stderr, "ropeburn-tool: left out %s\n", problem.c_str());
  }
  return roster;
}

}  // namespace rb::tool
