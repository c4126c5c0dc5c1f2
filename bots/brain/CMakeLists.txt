ropeburn_module(USES game_arsenal game_movement PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
