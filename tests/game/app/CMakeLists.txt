ropeburn_tests(USES game_app RUNS ropeburn ropeburn-lab)
