ropeburn_module(USES game_map PRIVATE PkgConfig::stb)
