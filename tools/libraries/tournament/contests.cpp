#include "tools/libraries/tournament/contests.h"

namespace rb::tool {

std::span<const Contest> contests() {
  static constexpr auto all = std::to_array<Contest>({{"travel", travel_contest},
                                                      {"scripts", scripts_contest},
                                                      {"characters", characters_contest},
                                                      {"faculties", features_contest},
                                                      {"skills", skills_contest},
                                                      {"brains", brains_contest},
                                                      {"melee", melee_contest},
                                                      {"tells", tells_contest},
                                                      {"search", search_contest},
                                                      {"flags", flags_contest},
                                                      {"speed", speed_contest}});
  return all;
}

}  // namespace rb::tool
