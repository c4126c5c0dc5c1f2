ropeburn_tests(USES server_dedicated tools_libraries_swarm PkgConfig::httplib
               RUNS ropeburn-server ropeburn-tool)
