ropeburn_module(USES engine_core PRIVATE fmt::fmt)
