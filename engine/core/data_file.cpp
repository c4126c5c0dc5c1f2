#include "engine/core/data_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {

struct DataValue::Source {
  std::shared_ptr<const toml::table> root;
  const toml::node* node = nullptr;
  std::string file;
  std::string key;

  std::shared_ptr<const Source> child(const toml::node& value, std::string_view name) const {
    return std::make_shared<Source>(Source{root, &value, file, clean_text(name, 60)});
  }
};

namespace {

constexpr std::size_t max_file_bytes = std::size_t{1} << 20;

/// The parser quotes what it saw, which in a server's file may be part of a password.
std::string without_quotation(std::string_view description) {
  return clean_text(description.substr(0, description.find(", saw")));
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  const std::string_view nearest = nearest_word(word, known);
  return nearest.empty() ? "" : fmt::format("; did you mean '{}'?", nearest);
}

}  // namespace

DataValue DataValue::read(const Path& path) {
  const std::string content = decode_text(read_file(path, max_file_bytes));
  Source source;
  source.file = clean_text(path.string());
  try {
    source.root = std::make_shared<toml::table>(toml::parse(content));
  } catch (const toml::parse_error& error) {
    throw Error(fmt::format("{}:{}: {}", source.file, error.source().begin.line,
                            without_quotation(error.description())));
  }
  source.node = source.root.get();
  DataValue top(std::make_shared<Source>(std::move(source)));
  const std::optional<DataValue> format = top.find("format");
  if (format && format->source_->node->value<int>() != data_format) {
    format->fail(fmt::format("this version reads only 'format = {}'", data_format));
  }
  return top;
}

float DataValue::number(float low, float high) const {
  const std::optional<double> value = source_->node->value<double>();
  if (!value || !(float(*value) >= low && float(*value) <= high)) {
    fail(fmt::format("'{}' must be a number from {} to {}", source_->key, low, high));
  }
  return float(*value);
}

std::int64_t DataValue::whole(std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> value = source_->node->value<std::int64_t>();
  if (!value || source_->node->is_boolean() || *value < low || *value > high) {
    fail(fmt::format("'{}' must be a whole number from {} to {}", source_->key, low, high));
  }
  return *value;
}

bool DataValue::truth() const {
  const std::optional<bool> value = source_->node->value_exact<bool>();
  if (!value) fail(fmt::format("'{}' must be true or false", source_->key));
  return *value;
}

std::uint32_t DataValue::colour() const {
  const std::string value(trimmed(exact_text()));
  const char* end = value.data() + value.size();
  std::uint32_t bits = 0;
  if (value.size() != 7 || value[0] != '#' ||
      std::from_chars(value.data() + 1, end, bits, 16).ptr != end) {
    fail(fmt::format("'{}' must be a colour like \"#80c0ff\"", source_->key));
  }
  return bits;
}

DataValue DataValue::at(std::string_view key) const {
  const std::optional<DataValue> value = find(key);
  if (!value) fail(fmt::format("'{}' is missing", key));
  return *value;
}

bool DataValue::is_text() const { return source_->node->is_string(); }

std::string DataValue::exact_text() const {
  if (!is_text()) fail(fmt::format("'{}' must be text in quotes", source_->key));
  return source_->node->as_string()->get();
}

std::string toml_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : clean_text(text)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

std::string DataValue::text(std::size_t max_bytes) const {
  std::string clean(trimmed(clean_text(exact_text())));
  if (clean.empty() || clean.size() > max_bytes) {
    fail(fmt::format("'{}' must be text of 1 to {} bytes", source_->key, max_bytes));
  }
  return clean;
}

int DataValue::choice(std::span<const std::string_view> words) const {
  const std::string word = keyword(text(60));
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) {
    fail(fmt::format("'{}' cannot be '{}'{}", source_->key, word, suggestion(word, words)));
  }
  return int(found - words.begin());
}

std::vector<DataValue> DataValue::list() const {
  const toml::array* array = source_->node->as_array();
  if (array == nullptr) fail(fmt::format("'{}' must be a list in brackets", source_->key));
  std::vector<DataValue> values;
  for (const toml::node& item : *array) {
    values.push_back(DataValue(source_->child(item, source_->key)));
  }
  return values;
}

std::optional<DataValue> DataValue::find(std::string_view key) const {
  const toml::table* table = source_->node->as_table();
  const toml::node* value = table != nullptr ? table->get(key) : nullptr;
  if (value == nullptr) return {};
  return DataValue(source_->child(*value, key));
}

void DataValue::read_number(std::string_view key, float& value, float low, float high) const {
  if (const std::optional<DataValue> found = find(key)) value = found->number(low, high);
}

void DataValue::allow_only(std::span<const std::string_view> keys) const {
  const toml::table* table = source_->node->as_table();
  if (table == nullptr) fail(fmt::format("'{}' must be a table", source_->key));
  for (const auto& [key, value] : *table) {
    if (std::ranges::find(keys, key.str()) != keys.end()) continue;
    const DataValue stray(source_->child(value, key.str()));
    stray.fail(fmt::format("unknown key '{}'{}", stray.source_->key,
                           suggestion(stray.source_->key, keys)));
  }
}

void DataValue::fail(const std::string& cause) const {
  const auto line = std::max<toml::source_index>(source_->node->source().begin.line, 1);
  throw Error(fmt::format("{}:{}: {}", source_->file, line, cause));
}

}  // namespace rb
