ropeburn_tests(USES bots_brain tools_mapgen tools_travel)
