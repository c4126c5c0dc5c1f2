ropeburn_module(USES engine_core PkgConfig::sdl PkgConfig::imgui
                PRIVATE PkgConfig::fontconfig PkgConfig::stb utf8::cpp)
