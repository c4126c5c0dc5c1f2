ropeburn_tests(USES server_match tools_mapgen)
