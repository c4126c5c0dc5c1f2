ropeburn_tests(USES game_weapons)
