ropeburn_module(
  USES fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11 tomlplusplus::tomlplusplus utf8::cpp PkgConfig::xxhash PkgConfig::zstd)
# CLI11 runs once, and takes several times longer to optimise than to compile.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                            ROPEBURN_VERSION="${PROJECT_VERSION}")
