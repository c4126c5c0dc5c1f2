ropeburn_tests(USES server_host tools_swarm)
