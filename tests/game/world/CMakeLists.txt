ropeburn_tests(USES game_world)
