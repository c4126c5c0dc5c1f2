ropeburn_module(USES bots_brain bots_race game_world)
