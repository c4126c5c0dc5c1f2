#include "server/host/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace rb::server {

Log Log::to_standard_output() {
  auto logger =
      std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stdout_sink_mt>());
  logger->set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
  return Log([logger](Level level, const std::string& line) {
    logger->log(level == Level::info ? spdlog::level::info : spdlog::level::warn,
                spdlog::string_view_t(line));
  });
}

}  // namespace rb::server
