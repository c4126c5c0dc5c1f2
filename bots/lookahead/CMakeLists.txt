ropeburn_module(USES bots_tactics)
