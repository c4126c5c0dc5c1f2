ropeburn_tests(USES game_map)
