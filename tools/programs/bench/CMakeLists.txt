ropeburn_module(PROGRAM ropeburn-bench
  USES benchmark::benchmark PRIVATE box2d::box2d server_host tools_libraries_mapgen tools_libraries_swarm tools_libraries_tournament)
