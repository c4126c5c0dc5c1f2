ropeburn_tests(USES engine_core)
