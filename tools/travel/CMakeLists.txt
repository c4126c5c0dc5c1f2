ropeburn_module(USES bots_nav game_world tools_picture)
