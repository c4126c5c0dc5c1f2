ropeburn_tests(USES game_client)
