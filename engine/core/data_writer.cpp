#include "engine/core/data_writer.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/toml_limits.h"

namespace rb {
namespace {

/// toml++ prints either six digits or seventeen. Six show 0.1 as a person would type it.
bool six_digits_are_exact(float value) {
  return float(parse_number(fmt::format("{:.6g}", value)).value_or(0)) == value;
}

std::string toml_line(std::string_view key, const toml::node& value, bool six_digits = false) {
  using enum toml::format_flags;
  const toml::format_flags flags =
      allow_unicode_strings | indent_array_elements | (six_digits ? relaxed_float_precision : none);
  std::ostringstream line;
  line << key << " = " << toml::toml_formatter(value, flags) << '\n';
  return line.str();
}

}  // namespace

void DataWriter::comment(std::string_view lines) {
  if (!content_.empty()) content_ += '\n';
  for (const std::string_view line : split(lines, '\n')) {
    content_ += fmt::format("# {}\n", clean_text(line));
  }
}

void DataWriter::table(std::string_view name) { content_ += fmt::format("\n[{}]\n", name); }

void DataWriter::table_in_list(std::string_view name) {
  content_ += fmt::format("\n[[{}]]\n", name);
}

void DataWriter::whole(std::string_view key, std::int64_t value) {
  content_ += toml_line(key, toml::value<std::int64_t>(value));
}

void DataWriter::number(std::string_view key, float value) {
  content_ += toml_line(key, toml::value<double>(double(value)), six_digits_are_exact(value));
}

void DataWriter::truth(std::string_view key, bool value) {
  content_ += toml_line(key, toml::value<bool>(value));
}

void DataWriter::text(std::string_view key, std::string_view value) {
  content_ += toml_line(key, toml::value<std::string>(clean_text(value)));
}

void DataWriter::texts(std::string_view key, std::span<const std::string> values) {
  toml::array list;
  for (const std::string& value : values) list.push_back(clean_text(value));
  content_ += toml_line(key, list);
}

void DataWriter::points(std::string_view key, std::span<const Vec2> values) {
  toml::array list;
  bool six_digits = true;
  for (const Vec2 point : values) {
    list.push_back(toml::array{double(point.x), double(point.y)});
    six_digits = six_digits && six_digits_are_exact(point.x) && six_digits_are_exact(point.y);
  }
  content_ += toml_line(key, list, six_digits);
}

void DataWriter::save(const Path& path) const {
  if (content_.size() > max_toml_bytes) {
    throw Error(fmt::format("{}: it would be larger than the limit of {} bytes",
                            clean_text(path.string()), max_toml_bytes));
  }
  write_file(path, content_);
}

}  // namespace rb
