// The arrows between folders run one way.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "engine/core/text.h"
#include "tests/support/paths.h"

namespace rb {
namespace {

/// What each folder may include, besides whatever those may. tools/ and tests/ may use anything.
const std::map<std::string, std::vector<std::string>> may_use{
    {"engine/core", {}},
    {"engine/collision", {"engine/core", "Box2D"}},
    {"engine/net", {"engine/core", "ENet"}},
    {"engine/platform", {"engine/core", "SDL", "ImGui"}},
    {"game/map", {"engine/collision"}},
    {"game/art", {"game/map"}},
    {"game/movement", {"game/map"}},
    {"game/weapons", {"game/movement"}},
    {"game/simulation", {"game/weapons"}},
    {"game/world", {"game/simulation"}},
    {"game/protocol", {"game/art", "game/world"}},
    {"game/client", {"game/protocol", "engine/net"}},
    {"game/music", {"engine/core"}},
    {"game/view", {"game/art", "game/music", "game/world", "engine/platform", "Box2D"}},
    {"game/progress", {"game/world"}},
    {"game/app", {"game/client", "game/progress", "game/view"}},
    {"bots/nav", {"game/simulation"}},
    {"bots/tactics", {"bots/nav"}},
    {"bots/lookahead", {"bots/tactics"}},
    {"bots/brain", {"bots/lookahead"}},
    {"bots/race", {"bots/brain"}},
    {"bots/crowd", {"bots/nav"}},
    {"server/match", {"game/world", "bots/race", "bots/crowd"}},
    {"game/main", {"game/app", "server/host"}},
    {"server/agent", {"server/match"}},
    {"server/host", {"server/agent", "game/protocol", "engine/net"}},
    {"server/dedicated", {"server/host"}},
};

bool allowed(const std::string& user, const std::string& used) {
  if (user == used) return true;
  const auto entries = may_use.find(user);
  return entries != may_use.end() &&
         std::ranges::any_of(entries->second, [&](auto& entry) { return allowed(entry, used); });
}

/// "game/map" for "game/map/tiled/reader.h".
std::string folder_of(std::string_view path) {
  return std::string(path.substr(0, path.find('/', path.find('/') + 1)));
}

/// The folder or restricted library that a line includes; empty for any other line.
std::string included_by(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) return "";
  const std::size_t opening = line.find_first_of("\"<");
  const std::string_view path =
      line.substr(opening + 1, line.find_first_of("\">", opening + 1) - opening - 1);
  if (path.find("..") != std::string_view::npos) return std::string(path);
  for (const auto& [prefix, library] : {std::pair{"box2d", "Box2D"},
                                        {"enet", "ENet"},
                                        {"SDL", "SDL"},
                                        {"imgui", "ImGui"},
                                        {"backends/imgui", "ImGui"}}) {
    if (path.starts_with(prefix)) return library;
  }
  const bool ours =
      line[opening] == '"' || std::filesystem::is_regular_file(test::source_folder() / path);
  return ours ? folder_of(path) : "";
}

std::vector<std::string> forbidden_includes(const std::string& file, std::string_view content) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(content, '\n')) {
    const std::string used = included_by(line);
    if (!used.empty() && !allowed(folder_of(file), used)) lines.emplace_back(line);
  }
  return lines;
}

TEST(Includes, EverySourceKeepsToTheLayout) {
  int files = 0;
  for (const char* top : {"engine", "game", "bots", "server"}) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::source_folder() / top)) {
      const Path& path = entry.path();
      if (path.extension() != ".h" && path.extension() != ".cpp") continue;
      const std::string file = path.lexically_relative(test::source_folder());
      EXPECT_TRUE(may_use.contains(folder_of(file))) << file << " is in a folder with no rule";
      EXPECT_EQ(forbidden_includes(file, read_file(path, 1 << 20)), std::vector<std::string>())
          << file;
      ++files;
    }
  }
  EXPECT_GT(files, 0);
}

TEST(Includes, AForbiddenOneIsFoundHoweverItIsSpelled) {
  for (const char* line : {"#include \"game/world/world.h\"", " # include <game/world/world.h>",
                           "#include \"bots/brain/../../game/world/world.h\"",
                           "#include \"brain.h\"", "#include <SDL.h>", "#include <enet/enet.h>"}) {
    EXPECT_EQ(forbidden_includes("bots/brain/brain.cpp", line).size(), 1) << line;
  }
  EXPECT_TRUE(
      forbidden_includes("bots/brain/brain.cpp", "#include \"game/map/map.h\"\n#include <vector>")
          .empty());
}

TEST(Includes, BotsCannotNameTheWorldAndTheServerNeedsNoWindow) {
  EXPECT_FALSE(allowed("bots/brain", "game/world"));
  EXPECT_FALSE(allowed("server/host", "SDL"));
  EXPECT_FALSE(allowed("game/client", "SDL"));
  EXPECT_FALSE(allowed("game/app", "server/match"));
  EXPECT_FALSE(allowed("game/app", "bots/nav"));
}

}  // namespace
}  // namespace rb
