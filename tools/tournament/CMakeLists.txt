ropeburn_module(USES server_match PRIVATE fmt::fmt)
