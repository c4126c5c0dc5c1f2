# The libraries of a build for Windows or browsers, under the names that dependencies.cmake gives
# them on Linux. Those with sources are fetched into the build folder, and the rest are headers of
# this system's packages.
enable_language(C)
find_package(Threads)
set(fetched ${CMAKE_BINARY_DIR}/sources)
set(generated ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${generated})
set(licence_files)

# Unpacks a row of sources.txt into ${fetched}/NAME, from the mirror in DEBIAN_MIRROR or else apt's.
function(fetch_source name)
  file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sources.txt row REGEX "^${name} ")
  string(REPLACE " " ";" row "${row}")
  list(POP_FRONT row _ file hash licence)
  set(licence_files ${licence_files} "${name}=${fetched}/${name}/${licence}" PARENT_SCOPE)
  if(EXISTS ${fetched}/${name}/${hash})
    return()
  endif()
  set(mirror "$ENV{DEBIAN_MIRROR}")
  if(NOT mirror)
    execute_process(COMMAND apt-get indextargets --format "$(REPO_URI)" "Label: Debian"
                    OUTPUT_VARIABLE mirror)
    string(REGEX MATCH "^http[^\n]*" mirror "${mirror}")
  endif()
  if(NOT mirror)
    message(FATAL_ERROR "apt knows no mirror of Debian. Run apt-get update, or set DEBIAN_MIRROR.")
  endif()
  string(REGEX REPLACE "/$" "" mirror ${mirror})
  file(REMOVE_RECURSE ${fetched}/${name} ${fetched}/unpacking)
  file(DOWNLOAD ${mirror}/pool/main/${file} ${fetched}/archive EXPECTED_HASH SHA256=${hash})
  file(ARCHIVE_EXTRACT INPUT ${fetched}/archive DESTINATION ${fetched}/unpacking)
  file(GLOB top LIST_DIRECTORIES true ${fetched}/unpacking/*)
  file(RENAME ${top} ${fetched}/${name})
  file(TOUCH ${fetched}/${name}/${hash})
endfunction()

# SOURCES, which are patterns, and INCLUDES are relative to the source called `name`.
macro(cross_library alias name)
  cmake_parse_arguments(ARG "" "" "SOURCES;INCLUDES;DEFINES;USES" ${ARGN})
  fetch_source(${name})
  list(TRANSFORM ARG_SOURCES PREPEND ${fetched}/${name}/)
  list(TRANSFORM ARG_INCLUDES PREPEND ${fetched}/${name}/)
  file(GLOB library_sources ${ARG_SOURCES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${library_sources})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${ARG_INCLUDES})
  target_compile_definitions(${name} PUBLIC ${ARG_DEFINES})
  target_compile_options(${name} PRIVATE -w)
  target_link_libraries(${name} PUBLIC ${ARG_USES})
endmacro()

# Only these headers are made visible, since the others are Linux's own.
macro(header_library alias package)
  foreach(header ${ARGN})
    file(CREATE_LINK /usr/include/${header} ${generated}/${header} SYMBOLIC)
  endforeach()
  add_library(${alias} INTERFACE IMPORTED)
  target_include_directories(${alias} INTERFACE ${generated})
  list(APPEND licence_files "${package}=/usr/share/doc/${package}/copyright")
endmacro()

header_library(CLI11::CLI11 libcli11-dev CLI)
header_library(FastFloat::fast_float libfast-float-dev fast_float)
header_library(nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann)
header_library(tomlplusplus::tomlplusplus libtomlplusplus-dev toml++)
header_library(utf8::cpp libutfcpp-dev utf8 utf8.h)
header_library(stb::headers libstb-dev stb)

file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT "#include <stb_image.h>
#include <stb_image_write.h>\n#include <stb_truetype.h>\n")
add_library(stb STATIC ${generated}/stb.c)
add_library(PkgConfig::stb ALIAS stb)
target_include_directories(stb SYSTEM PUBLIC ${generated}/stb)
target_compile_options(stb PRIVATE -w)
target_compile_definitions(stb PRIVATE
  STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION STB_TRUETYPE_IMPLEMENTATION)

cross_library(box2d::box2d box2d SOURCES src/*/*.cpp INCLUDES include src)
set_target_properties(box2d PROPERTIES CXX_STANDARD 17)
cross_library(fmt::fmt fmtlib SOURCES src/format.cc INCLUDES include)
cross_library(pugixml::pugixml pugixml SOURCES src/pugixml.cpp INCLUDES src)
cross_library(PkgConfig::utf8proc utf8proc SOURCES utf8proc.c INCLUDES . DEFINES UTF8PROC_STATIC)
cross_library(PkgConfig::xxhash xxhash SOURCES xxhash.c INCLUDES .)
cross_library(ZLIB::ZLIB zlib SOURCES adler32.c crc32.c inf*.c zutil.c INCLUDES .)
cross_library(PkgConfig::zstd libzstd SOURCES lib/common/*.c lib/*compress/*.c INCLUDES lib
              DEFINES ZSTD_DISABLE_ASM)

cross_library(PkgConfig::sodium libsodium
  SOURCES src/libsodium/*/*.c src/libsodium/*/*/*.c src/libsodium/*/*/*/*.c
  INCLUDES src/libsodium/include src/libsodium/include/sodium DEFINES SODIUM_STATIC)
target_compile_definitions(libsodium PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
target_compile_options(libsodium PRIVATE -fno-strict-aliasing -fwrapv)
configure_file(${fetched}/libsodium/builds/msvc/version.h
               ${fetched}/libsodium/src/libsodium/include/sodium/version.h COPYONLY)

# SDL has ready configurations for both systems, so there is no need for its own slow probing.
set(sdl_sources . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic haptic/dummy
    hidapi joystick libm locale misc power render render/opengles2 render/software sensor
    sensor/dummy stdlib thread timer video video/yuv2rgb)
if(WIN32)
  list(APPEND sdl_sources audio/directsound audio/wasapi audio/winmm core/windows joystick/hidapi
       joystick/virtual render/direct3d* render/opengl video/dummy */windows)
else()
  list(APPEND sdl_sources loadso/dlopen thread/generic timer/unix */emscripten)
endif()
list(TRANSFORM sdl_sources PREPEND src/)
list(TRANSFORM sdl_sources APPEND /SDL*.c)
cross_library(SDL2::SDL2 libsdl2 INCLUDES include DEFINES SDL_MAIN_HANDLED
  SOURCES ${sdl_sources} src/libm/*.c src/video/yuv2rgb/*.c src/joystick/controller_type.c
          src/thread/generic/SDL_syscond.c)
target_compile_options(libsdl2 PRIVATE -fno-strict-aliasing)
cross_library(SDL2::image libsdl2-image SOURCES IMG*.c INCLUDES . DEFINES LOAD_SVG USES libsdl2)
cross_library(SDL2::mixer libsdl2-mixer SOURCES src/*.c src/codecs/load_*.c
              INCLUDES include src src/codecs USES libsdl2)
add_library(PkgConfig::sdl INTERFACE IMPORTED)
target_link_libraries(PkgConfig::sdl INTERFACE libsdl2-image libsdl2-mixer)
cross_library(PkgConfig::imgui imgui SOURCES imgui*.cpp backends/imgui_impl_sdl.cpp INCLUDES .
              USES libsdl2)

if(NOT WIN32)
  # Its checks of format strings at compile time are refused by the newer clang of Emscripten.
  target_compile_definitions(fmtlib PUBLIC FMT_CONSTEVAL=)
  set(runtime ${EMSCRIPTEN_ROOT_PATH}/system/lib)
  list(APPEND licence_files emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE
       musl=${runtime}/libc/musl/COPYRIGHT libc++=${runtime}/libcxx/LICENSE.TXT)
  return()
endif()

target_link_libraries(libsdl2 PUBLIC imm32 setupapi version winmm)
target_include_directories(libsdl2 PRIVATE ${fetched}/libsdl2/src/video/khronos)
# Keeps SDL from seeing the version of the SDK, by which it would expect headers that MinGW lacks.
target_compile_definitions(libsdl2 PRIVATE _INC_WINSDKVER)
# g++ refuses the mixer's list of decoders when it is empty.
target_sources(libsdl2-mixer PRIVATE ${fetched}/libsdl2-mixer/src/codecs/music_wav.c
                                     ${fetched}/libsdl2-mixer/src/codecs/mp3utils.c)
target_compile_definitions(libsdl2-mixer PRIVATE MUSIC_WAV)
header_library(Boost::headers libboost-dev boost)
target_link_libraries(Boost::headers INTERFACE mswsock ws2_32)
cross_library(PkgConfig::enet enet SOURCES *.c INCLUDES include USES ws2_32 winmm)
cross_library(PkgConfig::httplib cpp-httplib SOURCES httplib.h INCLUDES . USES ws2_32)
set_target_properties(cpp-httplib PROPERTIES LINKER_LANGUAGE CXX)

cross_library(PkgConfig::miniupnpc miniupnpc
  SOURCES src/addr_is_reserved.c src/connecthostport.c src/igd_desc_parse.c src/minisoap.c
          src/minissdpc.c src/miniupnpc.c src/miniwget.c src/minixml.c src/portlistingparse.c
          src/receivedata.c src/upnpcommands.c src/upnpdev.c src/upnpreplyparse.c
  INCLUDES include DEFINES MINIUPNP_STATICLIB USES ws2_32 iphlpapi)
file(STRINGS ${fetched}/miniupnpc/VERSION MINIUPNPC_VERSION)
configure_file(${fetched}/miniupnpc/miniupnpcstrings.h.cmake ${generated}/miniupnpcstrings.h)
file(CREATE_LINK ${fetched}/miniupnpc/include ${generated}/miniupnpc SYMBOLIC)
target_include_directories(miniupnpc SYSTEM PUBLIC ${generated})
target_compile_definitions(miniupnpc PRIVATE MINIUPNPC_SET_SOCKET_TIMEOUT MINIUPNPC_GET_SRC_ADDR)
list(APPEND licence_files mingw-w64=/usr/share/doc/mingw-w64-common/copyright
     gcc-runtime=/usr/share/doc/gcc-mingw-w64-base/copyright)

if(ROPEBURN_TESTS)
  set(bundled_licences ${licence_files})
  cross_library(GTest::gmock googletest
    SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
    INCLUDES googletest googletest/include googlemock googlemock/include)
  add_library(gtest_main STATIC ${fetched}/googletest/googletest/src/gtest_main.cc)
  add_library(GTest::gtest_main ALIAS gtest_main)
  target_link_libraries(gtest_main PUBLIC googletest)
  set(licence_files ${bundled_licences})
endif()
