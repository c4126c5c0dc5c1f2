ropeburn_module(USES game_app server_host PROGRAM ropeburn)
