ropeburn_module(USES fmt::fmt Threads::Threads PRIVATE tomlplusplus::tomlplusplus CLI11::CLI11 PkgConfig::xxhash PkgConfig::zstd)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                            ROPEBURN_VERSION="${PROJECT_VERSION}")
