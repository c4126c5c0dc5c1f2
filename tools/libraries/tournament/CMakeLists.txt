ropeburn_module(USES server_agent PRIVATE fmt::fmt tools_libraries_travel)
