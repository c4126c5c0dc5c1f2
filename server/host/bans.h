// The addresses that may not join, kept in a file so that they survive a restart or a crash.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "server/host/log.h"

namespace rb::server {

struct Ban {
  std::uint32_t host = 0;
  std::int64_t until = 0;  ///< Unix time; 0 for ever.
  std::string name;
  std::string reason;
};

class Bans {
 public:
  /// Throws Error for a faulty file, which is left as it is: starting without it would let in
  /// everyone that it names.
  Bans(Path file, Log log);

  const Ban* find(std::uint32_t host, std::int64_t now) const;
  std::vector<Ban> current(std::int64_t now) const;
  /// These two take effect even when the file cannot be written, which is logged.
  void add(const Ban& ban, std::int64_t now);
  bool lift(std::uint32_t host, std::int64_t now);

 private:
  void store() const;

  Path file_;
  Log log_;
  std::vector<Ban> bans_;
};

/// "for ever", or "for 12 more minutes".
std::string time_left_text(const Ban& ban, std::int64_t now);

}  // namespace rb::server
