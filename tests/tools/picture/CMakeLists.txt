ropeburn_tests(USES tools_picture)
