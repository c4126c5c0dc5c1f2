ropeburn_module(USES game_client game_view PRIVATE tomlplusplus::tomlplusplus PROGRAM ropeburn)
# Quick Play runs the server that lies beside the client.
add_dependencies(ropeburn ropeburn-server)
