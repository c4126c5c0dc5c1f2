// ropeburn-server: a flag for each key of the config, and --check-config.
#include <fmt/format.h>

#include <cstdlib>
#include <map>

#include "bots/brain/roster.h"
#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "server/agent/process_agent.h"
#include "server/dedicated/dedicated.h"
#include "server/host/config_check.h"
#include "server/host/config_overrides.h"

namespace rb::server {
namespace {

struct Flags {
  std::string file;
  bool check = false;
  std::map<std::string_view, std::string> values;  ///< By key, as is the next.
  FlagValues lists;
};

void declare(CommandLine& program, Flags& flags) {
  program.option("--config", flags.file,
                 "A TOML file. Each flag below is also a key of it, and a variable such as "
                 "ROPEBURN_MAX_PLAYERS; flags override variables, and variables the file");
  program.flag("--check-config", flags.check, "Check the settings, maps and folders, and exit");
  for (const ConfigKey& key : config_keys()) {
    if (key.shape == ConfigKey::Shape::list) {
      program.option(flag_of(key), flags.lists[key.name], key.help);
    } else if (key.shape == ConfigKey::Shape::truth) {
      program.flag(flag_of(key), flags.values[key.name], key.help);
    } else {
      const std::string caution = "; other users can read a flag, so prefer " + variable_of(key);
      flags.values[key.name] = key.text({});
      program.option(flag_of(key), flags.values[key.name],
                     key.help + (key.is_secret() ? caution : ""));
    }
  }
}

std::function<Config()> settings_of(const CommandLine& program, const Flags& flags) {
  FlagValues given;
  for (const ConfigKey& key : config_keys()) {
    if (!program.given(flag_of(key))) continue;
    given[key.name] = key.shape == ConfigKey::Shape::list ? flags.lists.at(key.name)
                                                          : std::vector{flags.values.at(key.name)};
  }
  std::string file = flags.file;
  if (program.given("--config") && file.empty()) throw Error("--config: the file's name is empty");
  if (const char* named = std::getenv("ROPEBURN_CONFIG"); named != nullptr && file.empty())
    file = named;
  return [path = expand_home(file), given] { return load_config(path, given); };
}

int check(const Config& config) {
  const auto roster = load_roster(config);
  if (!roster->problems().empty()) throw Error(roster->problems().front());
  check_agent_commands(config.agents);
  MapCatalog catalog;
  check_maps(config, catalog);
  check_storage(config);
  check_addresses(config);
  fmt::print("The settings are valid.\n");
  return exit_done;
}

}  // namespace
}  // namespace rb::server

int main(int argc, char** argv) {
  using namespace rb::server;
  rb::CommandLine program("ropeburn-server", "The dedicated server of Ropeburn.");
  Flags flags;
  declare(program, flags);
  program.action([&] {
    const std::function<Config()> settings = settings_of(program, flags);
    return flags.check ? check(settings()) : run_dedicated(settings);
  });
  return program.run(argc, argv);
}
