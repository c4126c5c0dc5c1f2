ropeburn_module(USES game_arsenal)
