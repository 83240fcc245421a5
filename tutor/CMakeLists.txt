kit2048_layer(tutor
  course.cpp experiment.cpp hints.cpp markdown.cpp overview.cpp progress.cpp reading.cpp session.cpp
  terminal.cpp workspace.cpp)
target_link_libraries(kit2048_tutor
  PUBLIC kit2048::grader
  PRIVATE tomlplusplus::tomlplusplus "${MD4C_LIBRARY}")

if(KIT2048_TESTS)
  add_library(kit2048_lesson_tools STATIC
    tools/figures.cpp tools/listings.cpp tools/pruning.cpp tools/svg.cpp tools/tables.cpp)
  target_link_libraries(kit2048_lesson_tools PUBLIC kit2048::tutor kit2048::lessons)
  add_executable(refresh_lessons tools/refresh_lessons.cpp)
  target_link_libraries(refresh_lessons PRIVATE kit2048_lesson_tools)
endif()
