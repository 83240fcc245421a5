kit2048_room(base SUPPLIED)
# By name, so that the installed package holds no path of the machine that built it.
target_link_libraries(kit2048_base PRIVATE utf8proc)
