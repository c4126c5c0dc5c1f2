ropeburn_module(USES bots_tactics PRIVATE fmt::fmt)
