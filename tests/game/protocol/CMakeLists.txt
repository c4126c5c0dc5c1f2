ropeburn_tests(USES game_protocol)
