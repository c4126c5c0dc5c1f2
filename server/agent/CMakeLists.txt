ropeburn_module(USES server_match PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
