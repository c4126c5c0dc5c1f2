// A server's log.
#pragma once

#include <functional>
#include <string>

#include "engine/core/text.h"

namespace rb::server {

/// Any thread may write to it. Each message is cleaned, and is one line.
class Log {
 public:
  enum class Level : bool { info, warning };
  using Sink = std::function<void(Level, const std::string&)>;

  explicit Log(Sink sink) : sink_(std::move(sink)) {}
  /// Through spdlog to standard output, flushed line by line.
  static Log to_standard_output();

  void info(std::string_view message) const { sink_(Level::info, clean_text(message)); }
  void warn(std::string_view message) const { sink_(Level::warning, clean_text(message)); }

 private:
  Sink sink_;
};

}  // namespace rb::server
