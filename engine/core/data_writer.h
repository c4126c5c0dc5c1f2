// Writes TOML files that people can read and edit: one key to a line, in the order given.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/files.h"
#include "engine/core/geometry.h"

namespace rb {

/// toml++ spells the values. Keys and table names must be the program's own: bare words, which may
/// be joined by dots. Text is cleaned as by `clean_text`.
class DataWriter {
 public:
  /// Follows an empty line, and may have several lines itself.
  void comment(std::string_view lines);
  /// Starts `[name]`, which takes the keys that follow.
  void table(std::string_view name);
  /// Starts `[[name]]`, one more table in the list of that name.
  void table_in_list(std::string_view name);

  void whole(std::string_view key, std::int64_t value);
  /// Reads back as exactly the same float.
  void number(std::string_view key, float value);
  void truth(std::string_view key, bool value);
  void text(std::string_view key, std::string_view value);
  void texts(std::string_view key, std::span<const std::string> values);
  /// A list of `[x, y]` pairs.
  void points(std::string_view key, std::span<const Vec2> values);

  const std::string& content() const { return content_; }
  /// Throws Error, and leaves the old file alone, when it cannot write or when the content is too
  /// long to be read again.
  void save(const Path& path) const;

 private:
  std::string content_;
};

}  // namespace rb
