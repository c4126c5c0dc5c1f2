ropeburn_module(USES game_weapons PRIVATE fmt::fmt)
