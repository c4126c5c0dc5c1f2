ropeburn_module(USES game_art game_world PRIVATE fmt::fmt)
