ropeburn_module(USES server_agent game_protocol engine_net
                PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)
