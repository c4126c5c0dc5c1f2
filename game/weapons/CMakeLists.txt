ropeburn_module(USES game_movement)
