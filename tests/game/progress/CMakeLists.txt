ropeburn_tests(USES game_progress)
