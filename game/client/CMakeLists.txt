ropeburn_module(USES game_protocol engine_net PRIVATE fmt::fmt)
