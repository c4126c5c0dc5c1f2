// The settings in force: the host's own, and over them what the players who are here voted for.
#pragma once

#include <map>
#include <set>

#include "engine/net/address.h"
#include "server/host/config.h"

namespace rb::server {

/// The addresses that voted for something.
using Voters = std::set<net::Host>;

class Settings {
 public:
  explicit Settings(Config config) : hosts_(config), current_(std::move(config)) {}

  /// The reference stays good through every change.
  const Config& current() const { return current_; }
  /// What they would be with a key set to a typed value. Throws Error.
  Config with(std::string_view key, const std::string& value) const;

  /// Forgets every `set` and vote. Keys that need a restart keep their values, and it returns the
  /// names of those that differ.
  std::vector<std::string_view> replace(Config config);
  /// With no voters it is the host's own change. Throws Error, and then changes nothing.
  void set(std::string_view key, const std::string& value, const Voters& voters = {});

  bool has_votes() const { return !voted_.empty(); }
  bool is_voted(std::string_view key) const { return voted_.contains(key); }
  /// Undoes each vote that has none of its voters left, and returns their keys.
  std::vector<std::string_view> expire_votes(const Voters& present);

 private:
  struct Voted {
    std::string value;
    Voters voters;
  };

  void rebuild();

  Config hosts_;
  Config current_;
  std::map<std::string_view, Voted> voted_;
};

}  // namespace rb::server
