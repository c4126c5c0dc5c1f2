ropeburn_module(USES game_map)
