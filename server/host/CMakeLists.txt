ropeburn_module(PROGRAM ropeburn-server
  USES server_agent game_protocol engine_net
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib PkgConfig::utf8proc)
