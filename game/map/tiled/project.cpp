#include "game/map/tiled/project.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace rb::tiled {
namespace {

constexpr int most_folders_up = 6;
/// Of one folder, so that a huge one does not slow every map below it.
constexpr int most_entries_listed = 20'000;

/// Sorted by name.
std::vector<Path> projects_in(const Path& folder) {
  std::vector<Path> found;
  std::error_code unreadable;
  std::filesystem::directory_iterator entry(folder, unreadable);
  for (int listed = 0;
       entry != std::filesystem::directory_iterator() && listed < most_entries_listed;
       entry.increment(unreadable), ++listed) {
    const Path& file = entry->path();
    if (file.extension() == ".tiled-project" && !file.filename().string().starts_with("._") &&
        entry->is_regular_file(unreadable)) {
      found.push_back(file);
    }
  }
  std::ranges::sort(found);
  return found;
}

/// Whether the map lies in one of the project's folders, or the project lists none.
bool project_holds(const Element& project, const Path& project_file, const Path& map_folder) {
  bool lists_any = false;
  for (const Element& folder : project.children) {
    if (folder.name != "folders") continue;
    lists_any = true;
    const Path way =
        map_folder.lexically_relative(resolve(folder.text, project_file).lexically_normal());
    if (!way.empty() && *way.begin() != "..") return true;
  }
  return !lists_any;
}

}  // namespace

Project::Project(const Path& map_file, Sources& sources, Warnings& warnings) {
  std::error_code unreadable;
  const Path map_folder =
      std::filesystem::absolute(map_file, unreadable).lexically_normal().parent_path();
  Path folder = map_folder;
  for (int up = 0; up <= most_folders_up && folder.has_relative_path();
       ++up, folder = folder.parent_path()) {
    const std::vector<Path> files = projects_in(folder);
    if (files.empty()) continue;
    try {
      const Element project = sources.read(files.front(), "project");
      if (up > 0 && !project_holds(project, files.front(), map_folder)) continue;
      add_types(project, files.front(), sources);
      if (files.size() > 1) {
        warnings.add(fmt::format("there are {} Tiled projects in one folder: {} is used",
                                 files.size(), in_quotes(files.front().filename().string())));
      }
    } catch (const Error& error) {
      warnings.add(fmt::format("the project's defaults are not used: {}", error.what()));
      fault_ = error.what();
      classes_.clear();
    }
    return;
  }
}

void Project::add_types(const Element& project, const Path& file, Sources& sources) {
  for (const Element& type : project.children) {
    if (type.name != "propertyTypes") continue;
    const std::string name = keyword(type.get("name"));
    if (type.get("type") == "class") {
      classes_[name] = type.properties("members");
      continue;
    }
    Enum& values = enums_[name] = {.as_flags = type.is_true("valuesAsFlags")};
    for (const Element& value : type.children) {
      if (value.name == "values") values.values.push_back(keyword(value.text));
    }
  }
  // Before 1.9, Tiled kept the classes of objects in a file of their own.
  if (!project.has("objectTypesFile")) return;
  const Element types =
      sources.read_referenced(project.get("objectTypesFile"), file, "objecttypes");
  for (const Element& type : types.children)
    classes_[keyword(type.get("name"))] = type.properties();
}

const Properties* Project::defaults_of(std::string_view class_word) const {
  const auto found = classes_.find(class_word);
  return found == classes_.end() ? nullptr : &found->second;
}

std::string Project::word_of(const Property& property) const {
  const auto type = enums_.find(property.custom_type);
  const std::optional<double> number = parse_number(property.value);
  if (type != enums_.end() && number) {
    const Enum& known = type->second;
    for (int i = 0; i < std::ssize(known.values); ++i) {
      if (*number == (known.as_flags ? std::ldexp(1.0, i) : i)) return known.values[i];
    }
  }
  return keyword(property.value);
}

const Properties* kit_defaults_of(std::string_view class_word) {
  static const std::map<std::string_view, Properties> classes{
      {"weapon", {{"kind", {"shotgun"}}}}, {"flag", {{"team", {"red"}}}},
      {"jumppad", {{"height", {"10"}}}},   {"checkpoint", {{"order", {"1"}}}},
      {"mover", {{"period", {"5"}}}},      {"door", {{"open", {"2"}}, {"period", {"5"}}}}};
  const auto found = classes.find(class_word);
  return found == classes.end() ? nullptr : &found->second;
}

}  // namespace rb::tiled
