ropeburn_tests(USES server_host tools_libraries_swarm PkgConfig::httplib RUNS ropeburn-server ropeburn-tool)
