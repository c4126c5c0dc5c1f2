// A server's log.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace rb::server {

/// Any thread may write to it. All text is cleaned, so each message is one line.
class Log {
 public:
  enum class Level : bool { info, warning };
  using Fields = std::vector<std::pair<std::string_view, std::string>>;
  struct Record {
    Level level = Level::info;
    std::string_view event;  ///< A word for programs to select by, such as "join"; may be empty.
    std::string message;
    Fields fields;  ///< The facts of the message again, for programs.
  };
  using Sink = std::function<void(Level, const std::string&)>;
  using RecordSink = std::function<void(const Record&)>;

  /// The sink gets only the messages.
  explicit Log(Sink sink);
  static Log of_records(RecordSink sink);

  void info(std::string_view message) const { write({Level::info, {}, std::string(message)}); }
  void warn(std::string_view message) const { write({Level::warning, {}, std::string(message)}); }
  void event(std::string_view name, std::string message, Fields fields = {}) const {
    write({Level::info, name, std::move(message), std::move(fields)});
  }
  void write(Record record) const;

 private:
  Log() = default;

  RecordSink sink_;
};

}  // namespace rb::server
