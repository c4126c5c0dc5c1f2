ropeburn_add_folders(mapgen picture travel tournament swarm tool)
if(ROPEBURN_CLIENT)
  ropeburn_add_folders(sounds)
endif()

