#include "game/art/load.h"

#include "game/art/bundle.h"
#include "game/art/reader.h"
#include "game/map/tiled/warnings.h"

namespace rb::art {

LoadedArt load_art(const LoadedMap& loaded) {
  LoadedArt result;
  PictureFiles files;
  std::vector<std::string> problems;
  try {
    MapArt art = read_art(loaded, files);
    if (files.problems().empty() && !art.layers.empty()) {
      validate(art);
      result.bundle = encode_bundle(art);
      result.art = std::make_shared<const MapArt>(std::move(art));
    }
  } catch (const Error& error) {
    problems.emplace_back(error.what());
  }
  problems.insert(problems.end(), files.problems().begin(), files.problems().end());
  if (!loaded.skin && !result.art && problems.empty())
    problems.emplace_back("\"skin\" is off, but no visible layer has art");
  tiled::Warnings warnings;
  for (const std::string& problem : problems)
    warnings.add(problem + ", so the map is drawn with its theme alone");
  result.warnings = warnings.take({});
  return result;
}

}  // namespace rb::art
