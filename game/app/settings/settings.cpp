#include "game/app/settings/settings.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/protocol/lobby.h"

namespace rb::app {
namespace {

constexpr int format_version = 1;
constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
constexpr std::size_t max_path_bytes = 4096;
constexpr std::size_t max_quoted_bytes = 40;

using Words = std::span<const std::string_view>;
constexpr std::array<std::string_view, 3> window_modes{"windowed", "borderless", "fullscreen"};
constexpr std::array<std::string_view, 3> effect_levels{"low", "medium", "high"};
constexpr std::array<std::string_view, hint_count> lessons{"run", "jump", "hook", "wall_jump"};

/// The file's layout, for reading and writing alike.
template <class File, class AnySettings>
void describe(File& file, AnySettings& settings) {
  file.section("player");
  file.text("name", settings.player.name, max_name_bytes);
  file.colour("suit", settings.player.colour);
  file.colour("scarf", settings.player.accent);
  file.section("video");
  file.choice("window", settings.window_mode, window_modes);
  file.number("width", settings.window_width, limits::window_width);
  file.number("height", settings.window_height, limits::window_height);
  file.flag("vsync", settings.vsync);
  file.number("max_fps", settings.max_fps, limits::max_fps);
  file.number("ui_scale", settings.ui_scale, limits::ui_scale);
  file.choice("effects", settings.effects, effect_levels);
  file.number("shake", settings.shake, limits::percent);
  file.section("volume");
  file.number("master", settings.master_volume, limits::percent);
  file.number("world", settings.world_volume, limits::percent);
  file.number("interface", settings.interface_volume, limits::percent);
  file.section("game");
  file.number("camera_lead", settings.camera_lead, limits::percent);
  file.flag("name_plates", settings.name_plates);
  file.flag("net_graph", settings.net_graph);
  file.flag("record_replays", settings.record_replays);
  file.flag("hints", settings.hints);
  file.section("learned");
  for (int hint = 0; hint < hint_count; ++hint) {
    file.flag(lessons[hint], settings.learned[hint]);
  }
  file.section("match");
  file.text("map", settings.match.map, max_path_bytes);
  file.choice("mode", settings.match.mode, mode_names());
  file.number("bots", settings.match.bots, limits::bots);
  file.number("skill", settings.match.skill, limits::skill);
  file.flag("instagib", settings.match.instagib);
  file.flag("friendly_fire", settings.match.friendly_fire);
  file.number("score_limit", settings.match.score_limit, limits::score_limit);
  file.number("minutes", settings.match.minutes, limits::minutes);
  file.section("host");
  file.text("name", settings.host_name, protocol::max_server_name_bytes);
  file.number("max_players", settings.host_max_players, limits::max_players);
  file.section("join");
  file.text("address", settings.join_address, limits::address_bytes);
  file.section("bindings");
  for (int action = 0; action < action_count; ++action) {
    file.controls(Action(action), settings.bindings);
  }
}

std::string toml_string(std::string_view text) {
  std::string result = "\"";
  for (const char letter : clean_text(text)) {
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
  }
  return result + '"';
}

struct Writer {
  std::string content = fmt::format("version = {}\n", format_version);

  void line(std::string_view key, const auto& value) {
    content += fmt::format("{} = {}\n", key, value);
  }
  void section(std::string_view name) { content += fmt::format("\n[{}]\n", name); }
  void text(std::string_view key, const std::string& value, std::size_t /*max_bytes*/) {
    line(key, toml_string(value));
  }
  void colour(std::string_view key, std::uint32_t value) {
    line(key, fmt::format("\"#{:06X}\"", value));
  }
  void number(std::string_view key, int value, IntRange /*range*/) { line(key, value); }
  void flag(std::string_view key, bool value) { line(key, value); }
  void choice(std::string_view key, auto value, Words words) {
    line(key, toml_string(words[int(value)]));
  }
  void controls(Action action, const Bindings& bindings) {
    std::string list;
    for (const platform::Control control : bindings.slots(action)) {
      if (control)
        list += (list.empty() ? "" : ", ") + toml_string(platform::control_name(control));
    }
    line(action_name(action), "[" + list + "]");
  }
};

std::string suggestion(std::string_view word, Words known) {
  const std::string_view nearest = nearest_word(word, known);
  return nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest);
}

/// Takes every value that makes sense, and lists the rest.
class Reader {
 public:
  Reader(const toml::table& root, std::string file_name, std::vector<std::string>& problems)
      : root_(root), file_name_(std::move(file_name)), problems_(problems) {}

  void section(std::string_view name) { section_ = name; }

  void text(std::string_view key, std::string& value, std::size_t max_bytes) {
    read(key, "text in quotes", [&](const toml::node& node) {
      if (node.is_string()) value = clean_text(trimmed(node.as_string()->get()), max_bytes);
      return node.is_string();
    });
  }

  void colour(std::string_view key, std::uint32_t& value) {
    read(key, "a colour such as \"#E8833A\"", [&](const toml::node& node) {
      std::string digits = word_of(node);
      if (digits.starts_with('#')) digits.erase(0, 1);
      const char* end = digits.data() + digits.size();
      std::uint32_t bits = 0;
      if (digits.size() != 6 || std::from_chars(digits.data(), end, bits, 16).ptr != end)
        return false;
      value = bits;
      return true;
    });
  }

  void number(std::string_view key, int& value, IntRange range) {
    const std::string wanted = fmt::format("a whole number from {} to {}", range.low, range.high);
    read(key, wanted, [&](const toml::node& node) {
      const auto found = node.is_number() ? node.value<double>() : parse_number(word_of(node));
      if (!found || !(*found >= range.low && *found <= range.high) || *found != int(*found))
        return false;
      value = int(*found);
      return true;
    });
  }

  void flag(std::string_view key, bool& value) {
    read(key, "true or false", [&](const toml::node& node) {
      const std::string word = word_of(node);
      if (!node.is_boolean() && word != "true" && word != "false") return false;
      value = node.is_boolean() ? node.as_boolean()->get() : word == "true";
      return true;
    });
  }

  template <class Enum>
  void choice(std::string_view key, Enum& value, Words words) {
    std::string wanted;
    for (const std::string_view word : words)
      wanted += (wanted.empty() ? "" : " or ") + toml_string(word);
    read(key, wanted, [&](const toml::node& node) {
      const auto found = std::ranges::find(words, word_of(node));
      if (found != words.end()) value = Enum(found - words.begin());
      return found != words.end();
    });
  }

  void controls(Action action, Bindings& bindings) {
    constexpr std::string_view wanted =
        "a list of up to two keys and two pad controls, such as [\"key:Space\", \"pad:a\"]";
    read(action_name(action), wanted, [&](const toml::node& node) {
      const std::optional<Bindings::Slots> slots = slots_of(node);
      for (int slot = 0; slots && slot < int(slots->size()); ++slot) {
        bindings.bind(action, slot, (*slots)[slot]);
      }
      return slots.has_value();
    });
  }

  void report_unknown_keys() {
    std::vector<std::string_view> sections;
    sections.reserve(known_.size());
    for (const auto& [name, keys] : known_) sections.push_back(name);
    for (const auto& [name, node] : root_) {
      if (name == "version") continue;
      const auto keys = known_.find(name.str());
      if (keys == known_.end() || !node.is_table()) {
        unknown(node, "section", name.str(), sections);
        continue;
      }
      for (const auto& [key, value] : *node.as_table()) {
        if (std::ranges::count(keys->second, key.str()) == 0) {
          unknown(value, "setting", key.str(), keys->second);
        }
      }
    }
  }

 private:
  static std::string word_of(const toml::node& node) {
    return keyword(node.value_or(std::string()));
  }

  static std::optional<Bindings::Slots> slots_of(const toml::node& node) {
    const toml::array list = node.is_array() ? *node.as_array() : toml::array{node};
    Bindings::Slots slots;
    std::array<int, 2> used{};
    for (const toml::node& each : list) {
      const auto control = each.is_string() ? platform::parse_control(word_of(each)) : std::nullopt;
      if (!control || is_reserved(*control)) return std::nullopt;
      if (!*control) continue;
      const int pad = int(control->on_pad());
      if (used[pad] == Bindings::first_pad_slot) return std::nullopt;
      slots[pad * Bindings::first_pad_slot + used[pad]++] = *control;
    }
    return slots;
  }

  void read(std::string_view key, std::string_view wanted, const auto& take) {
    known_[section_].push_back(key);
    const toml::node* node = root_[section_][key].node();
    if (node != nullptr && !take(*node)) report(*node, fmt::format("{} must be {}", key, wanted));
  }

  void unknown(const toml::node& node, std::string_view kind, std::string_view name, Words known) {
    report(node, fmt::format("there is no {} \"{}\"{}", kind, clean_text(name, max_quoted_bytes),
                             suggestion(name, known)));
  }

  void report(const toml::node& node, std::string_view cause) {
    problems_.push_back(fmt::format("{}:{}: {}", file_name_, node.source().begin.line, cause));
  }

  const toml::table& root_;
  std::string file_name_;
  std::vector<std::string>& problems_;
  std::string_view section_;
  std::map<std::string_view, std::vector<std::string_view>> known_;
};

}  // namespace

std::string format_settings(const Settings& settings) {
  Writer writer;
  describe(writer, settings);
  return writer.content;
}

ReadSettings parse_settings(std::string_view content, const std::string& file_name) {
  ReadSettings result;
  toml::table root;
  try {
    root = toml::parse(decode_text(content));
  } catch (const toml::parse_error& fault) {
    result.problems.push_back(fmt::format("{}:{}: {}", file_name, fault.source().begin.line,
                                          clean_text(fault.description())));
    return result;
  }
  const std::optional<double> version = root["version"].value<double>();
  if (version > format_version) {
    result.problems.push_back(file_name + ":1: it was written by a newer release of Ropeburn");
    return result;
  }
  if (version != format_version) {
    result.problems.push_back(
        fmt::format("{}:1: it must start with version = {}", file_name, format_version));
  }
  Reader reader(root, file_name, result.problems);
  describe(reader, result.settings);
  reader.report_unknown_keys();
  if (result.settings.player.name.empty()) result.settings.player.name = Settings().player.name;
  return result;
}

ReadSettings read_settings(const Path& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  try {
    return parse_settings(read_file(path, max_file_bytes), clean_text(path.string()));
  } catch (const Error& fault) {
    return {.problems = {clean_text(fault.what())}};
  }
}

SettingsFile::SettingsFile(Path path) : path_(std::move(path)) {
  const ReadSettings read = read_settings(path_);
  settings_ = saved_ = read.settings;
  if (read.problems.empty()) return;

  report_ = read.problems.front();
  if (read.problems.size() > 1) report_ += fmt::format(" (and {} more)", read.problems.size() - 1);
  report_ += report_.ends_with('?') ? " " : ". ";
  report_ += "Defaults replace what could not be read. ";
  const std::string life_state = keep_aside(path_);
  std::error_code fault;
  writable_ = !std::filesystem::exists(path_, fault);
  if (!writable_) {
    report_ += "It cannot be moved aside, so it is left alone and changes will not be saved.";
    return;
  }
  report_ += fmt::format("As for the old file, {}.", life_state);
  try {
    write_file(path_, format_settings(settings_));
  } catch (const Error& failure) {
    report_ += " " + clean_text(failure.what());
  }
}

void SettingsFile::save() {
  if (!writable_ || settings_ == saved_) return;
  saved_ = settings_;
  write_file(path_, format_settings(settings_));
}

}  // namespace rb::app
