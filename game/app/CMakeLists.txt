ropeburn_module(USES game_client game_view)
