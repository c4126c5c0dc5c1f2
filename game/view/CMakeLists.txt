ropeburn_module(USES game_art game_world engine_platform PRIVATE game_music box2d::box2d)
