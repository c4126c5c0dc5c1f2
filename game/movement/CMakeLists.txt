ropeburn_module(USES game_map)
# As one file, the parts of `step` are inlined into it; the crawl spends most of its time there.
set_target_properties(game_movement PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
