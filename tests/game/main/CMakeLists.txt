ropeburn_tests(USES game_main RUNS ropeburn ropeburn-lab)
