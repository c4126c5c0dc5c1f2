#include "engine/core/data_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/toml_limits.h"

namespace rb {

struct DataValue::Source {
  std::shared_ptr<const toml::table> root;
  const toml::node* node = nullptr;
  std::string file;
  std::string key;
  bool has_lines = true;

  std::shared_ptr<const Source> child(const toml::node& value, std::string_view name) const {
    return std::make_shared<Source>(Source{root, &value, file, clean_text(name, 60), has_lines});
  }
  std::string message(const std::string& cause) const {
    if (!has_lines) return fmt::format("{}: {}", file, cause);
    const auto line = std::max<toml::source_index>(node->source().begin.line, 1);
    return fmt::format("{}:{}: {}", file, line, cause);
  }
};

namespace {

/// The parser quotes what it saw, which in a server's file may be part of a password.
std::string without_quotation(std::string_view description) {
  return clean_text(description.substr(0, description.find(", saw")));
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  const std::string_view nearest = nearest_word(word, known);
  return nearest.empty() ? "" : fmt::format("; did you mean '{}'?", nearest);
}

std::optional<double> number_in(const toml::node& node) {
  return node.is_string() ? parse_number(node.as_string()->get()) : node.value<double>();
}

std::optional<std::int64_t> whole_in(const toml::node& node) {
  if (node.is_integer()) return node.as_integer()->get();
  constexpr double largest_exact = 0x1p53;
  const std::optional<double> value = number_in(node);
  if (!value || *value != std::floor(*value) || std::abs(*value) > largest_exact) return {};
  return std::int64_t(*value);
}

}  // namespace

DataValue DataValue::read(const Path& path) {
  DataValue top = parse(read_file(path, max_toml_bytes), path.string());
  const std::optional<DataValue> format = top.find("format");
  if (format && whole_in(*format->source_->node) != data_format) {
    format->fail(fmt::format("this version reads only 'format = {}'", data_format));
  }
  return top;
}

DataValue DataValue::parse(std::string_view content, std::string_view file_name) {
  Source source;
  source.file = clean_text(file_name);
  std::string text;
  try {
    text = decode_text(content);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", source.file, error.what()));
  }
  if (const std::optional<TomlFault> fault = find_toml_fault(text)) {
    throw Error(fmt::format("{}:{}: {}", source.file, fault->line, fault->cause));
  }
  try {
    source.root = std::make_shared<toml::table>(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw Error(fmt::format("{}:{}: {}", source.file, error.source().begin.line,
                            without_quotation(error.description())));
  }
  source.node = source.root.get();
  return DataValue(std::make_shared<Source>(std::move(source)));
}

DataValue DataValue::typed(std::string_view origin, const DataValue& top, std::string_view key) {
  const std::shared_ptr<const toml::table>& root = top.source_->root;
  return DataValue(std::make_shared<Source>(
      Source{root, root->get(key), clean_text(origin), std::string(key), false}));
}

DataValue DataValue::typed_text(std::string_view origin, std::string_view key,
                                std::string_view text) {
  auto root = std::make_shared<toml::table>();
  root->insert(key, std::string(text));
  return typed(origin, DataValue(std::make_shared<Source>(Source{root})), key);
}

DataValue DataValue::typed_list(std::string_view origin, std::string_view key,
                                std::span<const std::string> texts) {
  toml::array list;
  for (const std::string& text : texts) list.push_back(text);
  auto root = std::make_shared<toml::table>();
  root->insert(key, std::move(list));
  return typed(origin, DataValue(std::make_shared<Source>(Source{root})), key);
}

DataValue DataValue::typed_toml(std::string_view origin, std::string_view key,
                                std::string_view toml) {
  const DataValue top = parse(fmt::format("{} = {}", key, toml), origin);
  top.allow_only(std::span(&key, 1));
  return typed(origin, top, key);
}

float DataValue::number(float low, float high) const {
  const std::optional<double> value = number_in(*source_->node);
  if (!value || !(float(*value) >= low && float(*value) <= high)) {
    fail(fmt::format("'{}' must be a number from {} to {}", source_->key, low, high));
  }
  return float(*value);
}

std::int64_t DataValue::whole(std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> value = whole_in(*source_->node);
  if (!value || *value < low || *value > high) {
    fail(fmt::format("'{}' must be a whole number from {} to {}", source_->key, low, high));
  }
  return *value;
}

bool DataValue::truth() const {
  if (source_->node->is_boolean()) return source_->node->as_boolean()->get();
  const std::string word = is_text() ? keyword(exact_text()) : "";
  if (word != "true" && word != "false") {
    fail(fmt::format("'{}' must be true or false", source_->key));
  }
  return word == "true";
}

std::uint32_t DataValue::colour() const {
  std::string digits = is_text() ? keyword(exact_text()) : "";
  if (digits.starts_with('#')) digits.erase(0, 1);
  const char* end = digits.data() + digits.size();
  std::uint32_t bits = 0;
  if (digits.size() != 6 || std::from_chars(digits.data(), end, bits, 16).ptr != end) {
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
bool DataValue::is_list() const { return source_->node->is_array(); }

std::string DataValue::exact_text() const {
  if (!is_text()) fail(fmt::format("'{}' must be text in quotes", source_->key));
  return source_->node->as_string()->get();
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
  const std::vector<std::string> messages = unknown_keys(keys);
  if (!messages.empty()) throw Error(messages.front());
}

std::vector<std::string> DataValue::unknown_keys(std::span<const std::string_view> keys) const {
  constexpr std::size_t most_messages = 100;
  const toml::table* table = source_->node->as_table();
  if (table == nullptr) fail(fmt::format("'{}' must be a table", source_->key));
  std::vector<std::string> messages;
  for (const auto& [key, value] : *table) {
    if (std::ranges::find(keys, key.str()) != keys.end()) continue;
    const std::shared_ptr<const Source> unknown = source_->child(value, key.str());
    messages.push_back(unknown->message(
        fmt::format("unknown key '{}'{}", unknown->key, suggestion(unknown->key, keys))));
    if (messages.size() == most_messages) break;
  }
  return messages;
}

void DataValue::fail(const std::string& cause) const { throw Error(source_->message(cause)); }

}  // namespace rb
