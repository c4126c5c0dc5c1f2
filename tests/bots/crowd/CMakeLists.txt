ropeburn_tests(USES tools_tournament)
