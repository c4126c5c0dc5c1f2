ropeburn_tests(USES game_music)
