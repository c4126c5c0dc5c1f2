#include "game/view/theme.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <charconv>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb::view {
namespace {

constexpr int theme_format = 1;
constexpr std::size_t max_theme_bytes = std::size_t{64} << 10;
/// The default comes first. These must be there; any other folder is a theme too.
constexpr std::array stock_themes{"jungle", "foundry", "glacier", "sky", "tower"};

/// Reads the keys of one theme.toml, naming the one that is wrong.
class ThemeFile {
 public:
  explicit ThemeFile(Path path) : path_(std::move(path)) {
    try {
      table_ = toml::parse(read_file(path_, max_theme_bytes));
    } catch (const toml::parse_error& error) {
      throw Error(
          fmt::format("{}:{}: {}", path_.string(), error.source().begin.line, error.description()));
    }
    if (table_["format"].value_or(0) != theme_format) refuse("format", "1");
  }

  float number(const std::string& key, float low, float high) const {
    const auto value = table_.at_path(key).value<double>();
    if (!value || !(*value >= low && *value <= high)) {
      refuse(key, fmt::format("a number from {} to {}", low, high));
    }
    return float(*value);
  }

  platform::Colour colour(const std::string& key) const {
    const std::string value = table_.at_path(key).value_or(std::string());
    const char* end = value.data() + value.size();
    std::uint32_t bits = 0;
    if (value.size() != 7 || value[0] != '#' ||
        std::from_chars(value.data() + 1, end, bits, 16).ptr != end) {
      refuse(key, "a colour like \"#80c0ff\"");
    }
    return platform::rgb(bits);
  }

  int choice(const std::string& key, std::initializer_list<std::string_view> words) const {
    const std::string value = table_.at_path(key).value_or(std::string());
    const auto* found = std::find(words.begin(), words.end(), value);
    if (found == words.end()) {
      std::string wanted = "one of:";
      for (const std::string_view word : words) wanted += fmt::format(" {}", word);
      refuse(key, wanted);
    }
    return int(found - words.begin());
  }

  std::string text(const std::string& key) const {
    const auto value = table_.at_path(key).value<std::string>();
    if (!value) refuse(key, "text");
    return *value;
  }

  bool flag(const std::string& key) const { return table_.at_path(key).value_or(false); }

  std::size_t count(const std::string& key) const {
    const toml::array* array = table_.at_path(key).as_array();
    return array != nullptr ? array->size() : 0;
  }

 private:
  [[noreturn]] void refuse(const std::string& key, std::string_view wanted) const {
    throw Error(fmt::format("{}: {} must be {}", path_.string(), key, wanted));
  }

  Path path_;
  toml::table table_;
};

Theme load_theme(const Path& folder) {
  const ThemeFile file(folder / "theme.toml");
  const auto drawing = [&](const std::string& name) {
    return platform::load_drawing(folder / (name + ".svg"));
  };
  Theme theme;
  theme.name = folded_word(folder.filename().string());
  theme.sky = drawing("sky");
  theme.layers = {drawing("far"), drawing("middle"), drawing("near")};
  theme.ground = drawing("ground");
  theme.deep = file.colour("ground.deep");
  theme.rim = file.colour("ground.rim");
  theme.roughness = file.number("ground.roughness", 0, 0.15F);
  theme.timber = file.colour("ground.timber");
  theme.dust = file.colour("ground.dust");
  theme.cap = {file.colour("cap.colour"),
               file.colour("cap.light"),
               file.number("cap.depth", 0, 0.5F),
               file.number("cap.swell", 0, 0.4F),
               file.number("cap.wavelength", 0.1F, 8),
               Cap::Hem(file.choice("cap.hem", {"round", "teeth", "square"}))};
  theme.weather = {
      file.colour("weather.colour"),
      int(file.number("weather.count", 0, 400)),
      {file.number("weather.drift_x", -40, 40), file.number("weather.drift_y", -40, 40)},
      file.number("weather.size", 0, 1),
      file.flag("weather.glows")};
  for (std::size_t index = 0; index < file.count("props"); ++index) {
    const auto key = [&](std::string_view name) {
      return fmt::format("props[{}].{}", index, name);
    };
    theme.props.push_back({drawing(file.text(key("drawing"))),
                           PropPlace(file.choice(key("place"), {"floor", "ceiling", "buried"})),
                           file.number(key("chance"), 0, 1)});
  }
  return theme;
}

}  // namespace

Themes::Themes(const Path& assets) {
  const Path folder = assets / "themes";
  for (const char* name : stock_themes) themes_.push_back(load_theme(folder / name));
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const bool stock =
        std::count(stock_themes.begin(), stock_themes.end(), entry.path().filename().string()) != 0;
    if (!stock && entry.is_directory(ignored)) themes_.push_back(load_theme(entry.path()));
  }
}

const Theme& Themes::find(std::string_view name) const {
  const std::string word = folded_word(name);
  for (const Theme& theme : themes_) {
    if (theme.name == word) return theme;
  }
  return themes_.front();
}

}  // namespace rb::view
