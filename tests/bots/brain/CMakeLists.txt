ropeburn_tests(USES bots_brain)
