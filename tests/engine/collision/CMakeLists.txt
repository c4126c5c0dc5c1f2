ropeburn_tests(USES engine_collision)
