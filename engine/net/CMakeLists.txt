ropeburn_module(USES engine_core PRIVATE PkgConfig::sodium)
if(NOT EMSCRIPTEN)
  target_link_libraries(engine_net PRIVATE Boost::headers PkgConfig::enet PkgConfig::miniupnpc)
endif()
