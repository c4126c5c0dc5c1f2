ropeburn_tests(USES game_app)
