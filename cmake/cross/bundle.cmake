# What the builds for Windows and browsers carry besides the game's own files: fonts from this
# system's packages, and the licences of all that is bundled.
set(bundle ${CMAKE_BINARY_DIR}/share/ropeburn)
foreach(row
    "fonts-play truetype/play/Play-Regular.ttf truetype/play/Play-Bold.ttf"
    "fonts-league-spartan opentype/league-spartan/LeagueSpartan-Bold.otf"
    "fonts-dejavu-core truetype/dejavu/DejaVuSans.ttf"
    "fonts-symbola truetype/ancient-scripts/Symbola_hint.ttf")
  string(REPLACE " " ";" fonts "${row}")
  list(POP_FRONT fonts package)
  list(TRANSFORM fonts PREPEND /usr/share/fonts/)
  file(COPY ${fonts} DESTINATION ${bundle}/fonts FOLLOW_SYMLINK_CHAIN)
  list(APPEND licence_files ${package}=/usr/share/doc/${package}/copyright)
endforeach()

set(licences "")
foreach(entry Ropeburn=${CMAKE_SOURCE_DIR}/LICENSE ${licence_files})
  string(REGEX MATCH "^([^=]*)=(.*)$" _ ${entry})
  file(READ ${CMAKE_MATCH_2} text)
  string(APPEND licences "======== ${CMAKE_MATCH_1} ========\n\n${text}\n\n")
endforeach()
# Debian's files refer to these instead of quoting them.
foreach(name Apache-2.0 CC0-1.0 GPL-3)
  file(READ /usr/share/common-licenses/${name} text)
  string(APPEND licences "======== ${name}, where it is named above ========\n\n${text}\n\n")
endforeach()
file(WRITE ${bundle}/licences.txt "${licences}")
