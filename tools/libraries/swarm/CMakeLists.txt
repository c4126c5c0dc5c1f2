ropeburn_module(USES game_client)
