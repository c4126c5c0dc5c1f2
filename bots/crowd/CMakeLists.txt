ropeburn_module(USES bots_nav)
