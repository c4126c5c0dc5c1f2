ropeburn_tests(USES engine_net nlohmann_json::nlohmann_json RUNS ropeburn-tool ropeburn-server)
