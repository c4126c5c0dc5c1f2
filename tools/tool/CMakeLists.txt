ropeburn_module(PROGRAM ropeburn-tool
  USES engine_core
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json game_protocol tools_mapgen tools_tournament tools_travel)
