ropeburn_module(USES game_world PRIVATE fmt::fmt)
