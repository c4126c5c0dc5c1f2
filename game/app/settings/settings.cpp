#include "game/app/settings/settings.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <optional>
#include <span>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/toml_limits.h"
#include "game/protocol/lobby.h"

namespace rb::app {
namespace {

constexpr int format_version = 1;
constexpr std::size_t max_path_bytes = 4096;

using Words = std::span<const std::string_view>;
constexpr std::array<std::string_view, max_local_players> player_sections{"player", "player2",
                                                                          "player3", "player4"};
constexpr std::array<std::string_view, 3> window_modes{"windowed", "borderless", "fullscreen"};
constexpr std::array<std::string_view, 3> effect_levels{"low", "medium", "high"};
constexpr std::array<std::string_view, hint_count> hint_keys{"run", "jump", "hook", "wall_jump"};

/// The file's layout, for reading and writing alike.
template <class File, class AnySettings>
void describe(File& file, AnySettings& settings) {
  for (int number = 0; number < max_local_players; ++number) {
    auto& identity = settings.identity(number);
    file.section(player_sections[number]);
    file.text("name", identity.name, max_name_bytes);
    file.colour("suit", identity.colour);
    file.colour("scarf", identity.accent);
    for (const OutfitSlot& slot : outfit_slots()) {
      std::vector<std::string_view> names;
      for (const auto& each : slot.choices) names.push_back(each.name);
      file.choice(slot.name, identity.outfit.*slot.member, names);
    }
  }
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
  file.number("music", settings.music_volume, limits::percent);
  file.number("ambience", settings.ambience_volume, limits::percent);
  file.section("game");
  file.number("camera_lead", settings.camera_lead, limits::percent);
  file.flag("name_plates", settings.name_plates);
  file.flag("damage_numbers", settings.damage_numbers);
  file.flag("killcam", settings.killcam);
  file.flag("net_graph", settings.net_graph);
  file.flag("record_replays", settings.record_replays);
  file.flag("hints", settings.hints);
  file.section("gamepads");
  file.number("move_dead_zone", settings.move_dead_zone, limits::dead_zone);
  file.number("aim_dead_zone", settings.aim_dead_zone, limits::dead_zone);
  file.number("rumble", settings.rumble, limits::percent);
  file.flag("aim_assist", settings.aim_assist);
  file.flag("always_split", settings.always_split);
  file.section("learned");
  for (int hint = 0; hint < hint_count; ++hint) {
    file.flag(hint_keys[hint], settings.learned[hint]);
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
  file.section("outbreak");
  file.choice("difficulty", settings.match.outbreak.difficulty, difficulty_names());
  file.number("civilians", settings.match.outbreak.civilians, limits::civilians);
  file.share("hunt", settings.match.outbreak.hunt);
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

class SettingsWriter {
 public:
  SettingsWriter() { file_.whole("version", format_version); }

  const std::string& content() const { return file_.content(); }

  void section(std::string_view name) { file_.table(name); }
  void text(std::string_view key, const std::string& value, std::size_t /*max_bytes*/) {
    file_.text(key, value);
  }
  void colour(std::string_view key, std::uint32_t value) {
    file_.text(key, fmt::format("#{:06X}", value));
  }
  void number(std::string_view key, int value, IntRange /*range*/) { file_.whole(key, value); }
  void share(std::string_view key, float value) { file_.number(key, value); }
  void flag(std::string_view key, bool value) { file_.truth(key, value); }
  void choice(std::string_view key, auto value, Words words) { file_.text(key, words[int(value)]); }
  void controls(Action action, const Bindings& bindings) {
    std::vector<std::string> names;
    for (const platform::Control control : bindings.slots(action)) {
      if (control) names.emplace_back(platform::control_name(control));
    }
    file_.texts(action_name(action), names);
  }

 private:
  DataWriter file_;
};

/// Reads a list of controls, or a single one without brackets.
Bindings::Slots read_slots(const DataValue& value, std::string_view key) {
  Bindings::Slots slots;
  std::array<int, 2> used{};
  for (const DataValue& each : value.is_list() ? value.list() : std::vector{value}) {
    const auto control =
        each.is_text() ? platform::parse_control(keyword(each.exact_text())) : std::nullopt;
    if (control && !*control) continue;
    const int pad = int(control && control->on_pad());
    if (!control || is_reserved(*control) || used[pad] == Bindings::first_pad_slot) {
      each.fail(
          fmt::format("'{}' must be a list of up to two keys and two pad controls, such as {}", key,
                      R"(["key:Space", "pad:a"])"));
    }
    slots[pad * Bindings::first_pad_slot + used[pad]++] = *control;
  }
  return slots;
}

/// Takes every value that makes sense, and adds a problem for each of the rest.
class SettingsReader {
 public:
  SettingsReader(DataValue top, std::vector<std::string>& problems)
      : top_(std::move(top)), problems_(problems) {}

  void section(std::string_view name) { section_ = name; }
  void text(std::string_view key, std::string& target, std::size_t max_bytes) {
    read(key, [&](const DataValue& value) {
      target = clean_text(trimmed(value.exact_text()), max_bytes);
    });
  }
  void colour(std::string_view key, std::uint32_t& target) {
    read(key, [&](const DataValue& value) { target = value.colour(); });
  }
  void number(std::string_view key, int& target, IntRange range) {
    read(key, [&](const DataValue& value) { target = int(value.whole(range.low, range.high)); });
  }
  void share(std::string_view key, float& target) {
    read(key, [&](const DataValue& value) { target = value.number(0, 1); });
  }
  void flag(std::string_view key, bool& target) {
    read(key, [&](const DataValue& value) { target = value.truth(); });
  }
  template <class Enum>
  void choice(std::string_view key, Enum& target, Words words) {
    read(key, [&](const DataValue& value) { target = Enum(value.choice(words)); });
  }
  void controls(Action action, Bindings& bindings) {
    read(action_name(action), [&](const DataValue& value) {
      const Bindings::Slots slots = read_slots(value, action_name(action));
      for (int slot = 0; slot < int(slots.size()); ++slot) bindings.bind(action, slot, slots[slot]);
    });
  }

  /// Call it after every known key has been read.
  void report_unknown_keys() {
    std::vector<std::string_view> top_keys{"version"};
    for (const auto& [name, keys] : known_) {
      top_keys.push_back(name);
      if (const std::optional<DataValue> table = top_.find(name)) report_others(*table, keys);
    }
    report_others(top_, top_keys);
  }

 private:
  void attempt(const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      problems_.emplace_back(error.what());
    }
  }

  void read(std::string_view key, const auto& take) {
    known_[section_].push_back(key);
    const std::optional<DataValue> table = top_.find(section_);
    const std::optional<DataValue> value = table ? table->find(key) : std::nullopt;
    if (value) attempt([&] { take(*value); });
  }

  void report_others(const DataValue& table, Words keys) {
    attempt([&] {
      for (std::string& message : table.unknown_keys(keys)) problems_.push_back(std::move(message));
    });
  }

  DataValue top_;
  std::vector<std::string>& problems_;
  std::string_view section_;
  std::map<std::string_view, std::vector<std::string_view>> known_;
};

/// 0 when the file does not state one that can be read.
std::int64_t version_of(const DataValue& top) {
  try {
    return top.at("version").whole(0, INT64_MAX);
  } catch (const Error&) {
    return 0;
  }
}

}  // namespace

std::string format_settings(const Settings& settings) {
  SettingsWriter writer;
  describe(writer, settings);
  return writer.content();
}

ReadSettings parse_settings(std::string_view content, const std::string& file_name) {
  std::optional<DataValue> top;
  try {
    top = DataValue::parse(content, file_name);
  } catch (const Error& fault) {
    return {.problems = {fault.what()}};
  }
  const std::int64_t version = version_of(*top);
  if (version > format_version) {
    return {.problems = {file_name + ":1: it was written by a newer release of Ropeburn"}};
  }
  ReadSettings result;
  if (version != format_version) {
    result.problems.push_back(
        fmt::format("{}:1: it must start with version = {}", file_name, format_version));
  }
  SettingsReader reader(*top, result.problems);
  describe(reader, result.settings);
  reader.report_unknown_keys();
  for (int number = 0; number < max_local_players; ++number) {
    std::string& name = result.settings.identity(number).name;
    if (name.empty()) name = Settings().identity(number).name;
  }
  return result;
}

ReadSettings read_settings(const Path& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  try {
    return parse_settings(read_file(path, max_toml_bytes), clean_text(path.string()));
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
  const std::string whereabouts = keep_aside(path_);
  std::error_code fault;
  writable_ = !std::filesystem::exists(path_, fault);
  if (!writable_) {
    report_ += "It cannot be moved aside, so it is left alone and changes will not be saved.";
    return;
  }
  report_ += fmt::format("As for the old file, {}.", whereabouts);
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
