ropeburn_module(USES bots_brain bots_crowd bots_race game_world)
