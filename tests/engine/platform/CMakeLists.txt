ropeburn_tests(USES engine_platform)
