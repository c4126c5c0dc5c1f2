ropeburn_module(USES game_arsenal PRIVATE fmt::fmt)
