#include "server/host/settings.h"

#include <algorithm>

#include "server/host/config_overrides.h"

namespace rb::server {
namespace {

Config changed(Config config, std::string_view key, const std::string& value) {
  set_typed(config, config_key(key), std::span(&value, 1), key);
  check_consistent(config);
  return config;
}

}  // namespace

Config Settings::with(std::string_view key, const std::string& value) const {
  return changed(hosts_, key, value);
}

std::vector<std::string_view> Settings::replace(Config config) {
  std::vector<std::string_view> kept;
  for (const ConfigKey& key : config_keys()) {
    if (key.change == ConfigKey::Change::restart && key.text(config) != key.text(hosts_))
      kept.push_back(key.name);
  }
  config.bind = hosts_.bind;
  config.port = hosts_.port;
  config.identity_file = hosts_.identity_file;
  config.agents = hosts_.agents;
  config.data_folder = hosts_.data_folder;
  config.log_json = hosts_.log_json;
  config.http_bind = hosts_.http_bind;
  config.http_port = hosts_.http_port;
  config.web_port = hosts_.web_port;
  config.web_bind = hosts_.web_bind;
  config.web_root = hosts_.web_root;
  config.web_proxies = hosts_.web_proxies;
  hosts_ = std::move(config);
  voted_.clear();
  rebuild();
  return kept;
}

void Settings::set(std::string_view key, const std::string& value, const Voters& voters) {
  Config config = with(key, value);
  const std::string_view name = config_key(key).name;
  if (voters.empty()) {
    hosts_ = std::move(config);
    voted_.erase(name);
  } else {
    voted_[name] = {value, voters};
  }
  rebuild();
}

std::vector<std::string_view> Settings::expire_votes(const Voters& present) {
  std::vector<std::string_view> keys;
  for (const auto& [key, voted] : voted_) {
    if (std::ranges::find_first_of(voted.voters, present) == voted.voters.end())
      keys.push_back(key);
  }
  for (const std::string_view key : keys) voted_.erase(key);
  if (!keys.empty()) rebuild();
  return keys;
}

void Settings::rebuild() {
  current_ = hosts_;
  for (const auto& [key, voted] : voted_) current_ = changed(current_, key, voted.value);
}

}  // namespace rb::server
