ropeburn_module(PROGRAM ropeburn-tool
  USES engine_core
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json game_art tools_swarm tools_mapgen
          tools_tournament tools_travel)
# The tournament runs it as an agent.
add_dependencies(ropeburn-tool ropeburn-script)
