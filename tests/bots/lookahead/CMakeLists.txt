ropeburn_tests(USES bots_brain tools_travel)
