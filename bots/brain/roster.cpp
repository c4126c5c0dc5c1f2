#include "bots/brain/roster.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"

namespace rb::brain {

Roster::Roster(const Path& extra_folder) : curves_(read_curves(shipped_curves_file())) {
  const Path shipped = shipped_folder() / "assets/bots";
  add_folder(shipped);
  if (!extra_folder.empty()) add_folder(extra_folder);
  if (characters_.empty()) {
    throw Error(fmt::format("{}: no bot character could be read", shipped.string()));
  }
  std::ranges::sort(characters_, {}, &Character::id);
}

void Roster::add_folder(const Path& folder) {
  std::vector<Path> files;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const Path& file = entry->path();
    const bool hidden = file.filename().string().starts_with('.');
    if (!hidden && keyword(file.extension().string()) == ".toml") files.push_back(file);
  }
  if (failure && failure != std::errc::no_such_file_or_directory) {
    problems_.push_back(fmt::format("{}: {}", clean_text(folder.string()), failure.message()));
  }
  std::ranges::sort(files);
  for (const Path& file : files) {
    try {
      Character character = read_character(file);
      std::erase_if(characters_, [&](const Character& old) { return old.id == character.id; });
      characters_.push_back(std::move(character));
    } catch (const Error& error) {
      problems_.push_back(clean_text(error.what()));
    }
  }
}

const Character& Roster::character(std::string_view id) const {
  const auto found = std::ranges::find(characters_, keyword(id), &Character::id);
  if (found != characters_.end()) return *found;
  std::string known;
  for (const Character& other : characters_) known += (known.empty() ? "" : ", ") + other.id;
  throw Error(
      fmt::format("no bot character is called '{}'; there are {}", clean_text(id, 60), known));
}

Path user_characters_folder() { return config_folder() / "bots"; }

BotChoice parse_bot(std::string_view text, int skill) {
  const std::size_t colon = text.rfind(':');
  BotChoice choice{keyword(text.substr(0, colon)), skill};
  if (colon != std::string_view::npos) {
    const std::string_view level = trimmed(text.substr(colon + 1));
    choice.skill = level.size() == 1 ? level[0] - '0' : 0;
    if (choice.skill < min_skill || choice.skill > max_skill) {
      throw Error(fmt::format("bot '{}': the skill after the colon must be from {} to {}",
                              clean_text(text, 60), min_skill, max_skill));
    }
  }
  if (choice.character.empty()) {
    throw Error(fmt::format("bot '{}': expected NAME or NAME:SKILL", clean_text(text, 60)));
  }
  return choice;
}

}  // namespace rb::brain
