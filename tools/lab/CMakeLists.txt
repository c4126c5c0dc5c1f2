ropeburn_module(PROGRAM ropeburn-lab USES engine_platform server_match tools_travel)
