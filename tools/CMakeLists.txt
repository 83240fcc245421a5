foreach(tool find_boards measure_strength)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE kit2048::generator)
endforeach()

kit2048_room(tools USES tutor lessons FOLDERS lessons
  EXCEPT find_boards.cpp measure_strength.cpp lessons/refresh_lessons.cpp)
add_executable(refresh_lessons lessons/refresh_lessons.cpp)
target_link_libraries(refresh_lessons PRIVATE kit2048::tools)
