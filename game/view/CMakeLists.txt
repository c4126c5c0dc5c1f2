ropeburn_module(USES game_art game_world engine_platform PRIVATE box2d::box2d)
