ropeburn_module(USES engine_core PkgConfig::sdl PkgConfig::imgui PRIVATE PkgConfig::stb utf8::cpp)
if(TARGET PkgConfig::fontconfig)
  target_link_libraries(engine_platform PRIVATE PkgConfig::fontconfig)
endif()
