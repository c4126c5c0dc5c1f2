add_library(kill-before-storing MODULE EXCLUDE_FROM_ALL kill_before_storing.cpp)
