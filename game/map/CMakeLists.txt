ropeburn_module(
  USES engine_collision
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
