ropeburn_tests(USES game_art PkgConfig::stb)
