#include "game/view/theme.h"

#include <algorithm>

#include "engine/core/data_file.h"
#include "engine/core/text.h"

namespace rb::view {
namespace {

/// The default comes first. These must be there; any other folder is a theme too.
constexpr std::array stock_themes{"jungle", "foundry", "glacier", "sky", "tower"};
constexpr std::array<std::string_view, 3> hem_words{"round", "teeth", "square"};
constexpr std::array<std::string_view, 3> place_words{"floor", "ceiling", "buried"};

Theme load_theme(const Path& folder) {
  const DataValue file = DataValue::read(folder / "theme.toml");
  const auto drawing = [&](const std::string& name) {
    return platform::load_drawing(folder / (name + ".svg"));
  };
  const auto colour = [](const DataValue& table, std::string_view key) {
    return platform::rgb(table.at(key).colour());
  };
  const DataValue ground = file.at("ground");
  const DataValue cap = file.at("cap");
  const DataValue weather = file.at("weather");
  Theme theme{
      .name = keyword(folder.filename().string()),
      .sky = drawing("sky"),
      .layers = {drawing("far"), drawing("middle"), drawing("near")},
      .ground = drawing("ground"),
      .deep = colour(ground, "deep"),
      .rim = colour(ground, "rim"),
      .roughness = ground.at("roughness").number(0, 0.15F),
      .timber = colour(ground, "timber"),
      .dust = colour(ground, "dust"),
      .cap = {colour(cap, "colour"), colour(cap, "light"), cap.at("depth").number(0, 0.5F),
              cap.at("swell").number(0, 0.4F), cap.at("wavelength").number(0.1F, 8),
              Cap::Hem(cap.at("hem").choice(hem_words))},
      .weather = {colour(weather, "colour"),
                  int(weather.at("count").whole(0, 400)),
                  {weather.at("drift_x").number(-40, 40), weather.at("drift_y").number(-40, 40)},
                  weather.at("size").number(0, 1),
                  weather.at("glows").truth()}};
  for (const DataValue& prop : file.at("props").list()) {
    theme.props.push_back({drawing(prop.at("drawing").text(64)),
                           PropPlace(prop.at("place").choice(place_words)),
                           prop.at("chance").number(0, 1)});
  }
  return theme;
}

}  // namespace

Themes::Themes(const Path& assets) {
  const Path folder = assets / "themes";
  for (const char* name : stock_themes) themes_.push_back(load_theme(folder / name));
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const bool stock = std::ranges::count(stock_themes, entry.path().filename().string()) != 0;
    if (!stock && entry.is_directory(ignored)) themes_.push_back(load_theme(entry.path()));
  }
}

const Theme& Themes::find(std::string_view name) const {
  const auto found = std::ranges::find(themes_, keyword(name), &Theme::name);
  return found == themes_.end() ? themes_.front() : *found;
}

}  // namespace rb::view
