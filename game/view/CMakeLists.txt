ropeburn_module(USES game_world engine_platform PRIVATE box2d::box2d)
