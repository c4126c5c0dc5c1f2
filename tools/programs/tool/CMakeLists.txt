ropeburn_module(PROGRAM ropeburn-tool
  USES engine_core
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json game_art tools_libraries_swarm tools_libraries_mapgen
          tools_libraries_tournament tools_libraries_travel)
# The tournament runs it as an agent.
add_dependencies(ropeburn-tool ropeburn-script)
