ropeburn_module(USES game_client game_progress game_view)
