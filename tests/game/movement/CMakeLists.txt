ropeburn_tests(USES game_movement)
