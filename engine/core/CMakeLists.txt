ropeburn_module(
  USES fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11 FastFloat::fast_float tomlplusplus::tomlplusplus utf8::cpp
          PkgConfig::xxhash PkgConfig::zstd)
# CLI11 runs once, and takes several times longer to optimise than to compile. Only a page, which
# has to download it, is worth that time.
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_OPTIONS $<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O0>)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                            ROPEBURN_VERSION="${PROJECT_VERSION}")
if(WIN32)
  # See windows/utf8_paths.cpp.
  target_link_options(engine_core INTERFACE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
