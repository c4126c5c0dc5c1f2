ropeburn_module(PROGRAM ropeburn-script USES game_movement PRIVATE nlohmann_json::nlohmann_json)
