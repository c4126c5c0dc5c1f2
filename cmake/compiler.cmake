# Language level, warnings and the flags that keep the simulation deterministic.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} ${CCACHE})
endif()

# A fused multiply-add rounds differently, so one machine would disagree with the next.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(ROPEBURN_WERROR)
  add_compile_options(-Werror)
endif()
# g++ 12 reports faults inside std::string's operator+ and std::optional that cannot happen.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# In a unity build g++ mistakes every source for a header, and warns of its file-local types.
if(CMAKE_UNITY_BUILD)
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")
endif()
# clang blames std::stable_sort's callers for what libstdc++ 12 uses inside it.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>")

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00
                          "$<$<COMPILE_LANGUAGE:CXX>:NOMINMAX;WIN32_LEAN_AND_MEAN>")
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>")
  # The usual stack of a thread is an eighth of Linux's.
  add_link_options(-static -Wl,--stack,8388608)
elseif(EMSCRIPTEN)
  # The library has std::stop_token only as an experiment. EM_ASM is not standard C++.
  add_compile_options(-fwasm-exceptions -fexperimental-library -Wno-pedantic)
  add_link_options(-fwasm-exceptions -fexperimental-library -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
                   -lwebsocket.js)
endif()
