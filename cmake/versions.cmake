# The versions of compilers and libraries that Ropeburn accepts: those from Debian 12 to Debian 13.
# Each row is a name, the oldest version, the newest that has been tried and, where it is known,
# the first that cannot work.
set(ropeburn_versions
  "GNU            12      14"
  "Clang          19      19"
  "benchmark      1.7     1.9"
  "Boost          1.74    1.83"
  "Box2D          2.4     2.4     3"
  "CLI11          2.1     2.4"
  "cpp-httplib    0.11    0.18"
  "ENet           1.3.17  1.3.18"
  "fast_float     3.4     8.0"
  "fmt            9       10"
  "Fontconfig     2.14    2.15"
  "GoogleTest     1.12    1.16"
  "ImGui          1.86    1.90    1.92"
  "libsodium      1.0.18  1.0"
  "miniupnpc      2.2     2.3"
  "nlohmann-json  3.11    3.11"
  "OpenSSL        3.0     3"
  "pugixml        1.13    1.14"
  "SDL2           2.26    2.32"
  "SDL2_image     2.6     2.8"
  "SDL2_mixer     2.6     2.8"
  "toml++         3.3     3.4"
  "utfcpp         3.2     4.0"
  "utf8proc       2.6     3.1"
  "xxHash         0.8     0.8"
  "zlib           1.2     1.3"
  "zstd           1.5     1.5")

# Stops for a version that is too old or known not to work, and warns of one that is untried.
function(ropeburn_check_version name found)
  foreach(row IN LISTS ropeburn_versions)
    string(REGEX REPLACE " +" ";" row "${row}")
    list(POP_FRONT row row_name oldest newest broken)
    if(NOT row_name STREQUAL name)
      continue()
    endif()
    set(advice "Found ${name} ${found}, but Ropeburn accepts ${oldest} to ${newest}.")
    # A newest version of 1.9 covers 1.9.1 too.
    string(FIND "${found}." "${newest}." prefix_at)
    if(found VERSION_LESS oldest OR (broken AND found VERSION_GREATER_EQUAL broken))
      message(SEND_ERROR "${advice}\nThat version will not work.")
    elseif(found VERSION_GREATER newest AND NOT prefix_at EQUAL 0)
      message(WARNING "${advice}\nA newer one is untried, and may not build.")
    endif()
    return()
  endforeach()
  message(WARNING "Ropeburn has not been tried with ${name} ${found}. See cmake/versions.cmake.")
endfunction()
