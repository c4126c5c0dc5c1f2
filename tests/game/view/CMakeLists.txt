ropeburn_tests(USES game_view PkgConfig::stb)
