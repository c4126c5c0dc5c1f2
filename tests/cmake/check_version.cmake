# Checks one version as configuring would: cmake -Dname=NAME -Dversion=VERSION -P check_version.cmake
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/versions.cmake)
ropeburn_check_version(${name} ${version})
message("checked")
