ropeburn_tests(USES server_host tools_libraries_swarm RUNS ropeburn-server ropeburn-tool)
