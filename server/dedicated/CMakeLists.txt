ropeburn_module(PROGRAM ropeburn-server
  USES server_host PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib)
