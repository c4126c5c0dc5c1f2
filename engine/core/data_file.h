// Reads TOML files strictly. Every fault is an Error that names the file, the line and the cause.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/files.h"

namespace rb {

inline constexpr int data_format = 1;

/// One value in a file. Asking for it as what it is not throws, except that a number, true or
/// false may also stand in quotes. toml_limits.h has the limits on a file's size and depth.
class DataValue {
 public:
  /// The file's top table, once its `format`, if it has one, has been checked.
  static DataValue read(const Path& path);
  /// The top table of a file's content, whatever its `format`.
  static DataValue parse(std::string_view content, std::string_view file_name);
  /// Text that was typed outside any file. Faults name `origin`, such as a flag, and no line.
  static DataValue typed_text(std::string_view origin, std::string_view key, std::string_view text);
  /// The same for a list of texts, and for a value that was typed in TOML.
  static DataValue typed_list(std::string_view origin, std::string_view key,
                              std::span<const std::string> texts);
  static DataValue typed_toml(std::string_view origin, std::string_view key, std::string_view toml);

  float number(float low, float high) const;
  std::int64_t whole(std::int64_t low, std::int64_t high) const;
  bool truth() const;
  /// 0xRRGGBB, from "#rrggbb" or "rrggbb".
  std::uint32_t colour() const;
  bool is_text() const;
  bool is_list() const;
  /// As written, for a path or a password.
  std::string exact_text() const;
  /// Trimmed and cleaned, and not empty.
  std::string text(std::size_t max_bytes) const;
  /// The index of the word that it is, in any letter case.
  int choice(std::span<const std::string_view> words) const;
  std::vector<DataValue> list() const;

  std::optional<DataValue> find(std::string_view key) const;
  /// For a key that must be there.
  DataValue at(std::string_view key) const;
  /// Leaves `value` alone when the key is absent.
  void read_number(std::string_view key, float& value, float low, float high) const;
  /// Refuses any other key in this table.
  void allow_only(std::span<const std::string_view> keys) const;
  /// The same without stopping: a message for each other key, up to 100. It must be a table.
  std::vector<std::string> unknown_keys(std::span<const std::string_view> keys) const;

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  struct Source;
  explicit DataValue(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

  static DataValue typed(std::string_view origin, const DataValue& top, std::string_view key);

  std::shared_ptr<const Source> source_;
};

}  // namespace rb
