ropeburn_module(PROGRAM ropeburn-bench
  USES benchmark::benchmark PRIVATE box2d::box2d server_host tools_mapgen tools_swarm tools_tournament)
