ropeburn_tests(USES bots_tactics)
