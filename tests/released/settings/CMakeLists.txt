if(ROPEBURN_CLIENT)
  ropeburn_tests(USES game_app)
endif()
