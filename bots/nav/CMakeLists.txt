ropeburn_module(USES game_simulation)
