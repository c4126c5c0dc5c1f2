#include "server/host/config_check.h"

#include <fmt/format.h>

#include "bots/brain/roster.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "engine/net/endpoint.h"
#include "engine/net/socket.h"
#include "engine/net/web_server.h"
#include "server/host/ban_file.h"
#include "server/host/gateway/identity_file.h"

namespace rb::server {
namespace {

void check_bindable(std::string_view key, const std::string& host) {
  try {
    const net::Socket trial(net::resolve({host, 0}));
  } catch (const Error& error) {
    throw Error(fmt::format("'{}' is '{}', which is not an address of this machine ({})", key,
                            clean_text(host, 80), error.what()));
  }
}

}  // namespace

std::shared_ptr<const brain::Roster> load_roster(const Config& config) {
  auto roster = std::make_shared<const brain::Roster>(brain::user_characters_folder());
  for (const std::string& id : config.characters) roster->character(id);
  for (const SeatedBot& bot : config.lineup) {
    if (!bot.character.empty()) roster->character(bot.character);
  }
  return roster;
}

void check_maps(const Config& config, MapCatalog& catalog) {
  if (!config.map.empty()) catalog.check_playable(config.map, config.mode);
  for (const RotationEntry& entry : catalog.rotation(config))
    catalog.check_playable(entry.map, entry.mode.value_or(config.mode));
}

void check_storage(const Config& config) {
  check_writable_folder(config.data());
  if (config.learn) check_writable_folder(config.data() / "learned");
  if (config.record) check_writable_folder(config.data() / "server-replays");
  check_writable_folder(cache_folder() / "nav");
  read_ban_file(config.ban_file());
  std::error_code ignored;
  check_identity(config.identity());
  if (!std::filesystem::exists(config.identity(), ignored))
    check_writable_folder(config.identity().parent_path());
  if (config.results_file.empty()) return;
  // The data folder is made when it is first needed.
  const bool in_data = config.results_file.lexically_normal() ==
                       (config.data() / config.results_file.filename()).lexically_normal();
  if (!in_data || std::filesystem::exists(config.data(), ignored))
    check_appendable_file(config.results_file);
}

void check_addresses(const Config& config) {
  check_bindable("bind", config.bind);
  if (config.http_port >= 0) check_bindable("http_bind", config.http_bind);
  if (config.web_port < 0) return;
  if (config.web_port > 0 && config.web_port == config.http_port)
    throw Error("'web_port' and 'http_port' must differ, so that the metrics are not public");
  if (!config.web_root.empty() && !net::has_site(config.web_root))
    throw Error(
        fmt::format("'web_root': {} has no index.html", clean_text(config.web_root.string())));
  net::listen_web({config.web_address(), 0, config.site()});
}

}  // namespace rb::server
