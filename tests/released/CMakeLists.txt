ropeburn_tests(USES server_host tools_libraries_swarm nlohmann_json::nlohmann_json RUNS ropeburn-tool)
