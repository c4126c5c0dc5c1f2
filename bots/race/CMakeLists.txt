ropeburn_module(USES bots_brain)
