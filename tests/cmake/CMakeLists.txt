# What cmake/versions.cmake says of a version must match `expected`.
function(version_test sentence name version expected)
  add_test(NAME Versions.${sentence}
           COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dversion=${version}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/check_version.cmake)
  set_tests_properties(Versions.${sentence} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}"
                                                       LABELS cmake)
endfunction()

version_test(TheOldestIsAcceptedInSilence ENet 1.3.17 "^checked")
version_test(APatchOfTheNewestIsAcceptedInSilence ImGui 1.90.9 "^checked")
version_test(AnOlderOneIsRefused GNU 11.4.0 "Error.*Found GNU 11.4.0, but Ropeburn accepts 12 to 14")
version_test(ANewerOneBringsAWarning ImGui 1.91.0 "Warning.*ImGui 1.91.0.*1.86 to 1.90.*untried")
version_test(OneThatIsKnownNotToWorkIsRefused Box2D 3.1.0 "Error.*Found Box2D 3.1.0")
version_test(AnUnknownCompilerBringsAWarning MSVC 19.40 "Warning.*not been tried with MSVC 19.40")
