ropeburn_module(USES engine_core PRIVATE box2d::box2d)
