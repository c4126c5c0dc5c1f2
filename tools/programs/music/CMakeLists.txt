ropeburn_module(PROGRAM ropeburn-music USES game_music fmt::fmt)
