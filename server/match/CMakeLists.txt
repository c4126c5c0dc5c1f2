ropeburn_module(USES bots_brain game_world)
