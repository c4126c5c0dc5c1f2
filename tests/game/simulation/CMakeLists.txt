ropeburn_tests(USES game_simulation)
