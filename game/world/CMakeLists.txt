ropeburn_module(USES game_simulation PRIVATE fmt::fmt)
