ropeburn_module(PROGRAM ropeburn-tool
  USES
    engine_core
    nlohmann_json::nlohmann_json
    game_map
    tools_picture
)
