ropeburn_module(USES bots_lookahead PRIVATE fmt::fmt)
