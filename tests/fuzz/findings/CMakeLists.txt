ropeburn_tests(USES fuzz_parsers)
