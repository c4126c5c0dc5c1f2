ropeburn_module(PROGRAM ropeburn-sounds USES engine_core)
