ropeburn_module(USES game_weapons)
