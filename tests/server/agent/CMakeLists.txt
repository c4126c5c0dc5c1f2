ropeburn_tests(USES tools_tournament nlohmann_json::nlohmann_json)
