# Writes `page` from what `program --help` says, and the same for its subcommands, so that the two
# never disagree.
function(help_of result)
  execute_process(COMMAND ${program} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

get_filename_component(name ${program} NAME)
help_of(help)
string(REGEX MATCH "^([^\n]*)\n(.*)$" _ "${help}")
file(WRITE ${page} ".TH ${name} 6 \"\" \"Ropeburn ${version}\"
.SH NAME\n${name} \\- ${CMAKE_MATCH_1}\n.SH SYNOPSIS\n.nf\n${CMAKE_MATCH_2}.fi\n")

string(REGEX MATCH "Subcommands:.*" listing "${help}")
string(REGEX MATCHALL "\n  [a-z]+" subcommands "${listing}")
foreach(subcommand ${subcommands})
  string(STRIP ${subcommand} subcommand)
  help_of(help ${subcommand})
  file(APPEND ${page} ".SS ${subcommand}\n.nf\n${help}.fi\n")
endforeach()

file(APPEND ${page} ".SH EXIT STATUS
0 when done, 1 for a negative answer (not reached, differs, could not connect), and 2 for bad usage or input.
.SH FILES
Settings are in ropeburn/ of the XDG config folder; replays, bans and learned moves in that of the data folder.
.SH SEE ALSO
The manual in share/doc/ropeburn.\n")
