kit2048_layer(tutor
  course.cpp experiment.cpp hints.cpp markdown.cpp overview.cpp progress.cpp reading.cpp session.cpp
  terminal.cpp workspace.cpp)
target_link_libraries(kit2048_tutor
  PUBLIC kit2048::grader
  PRIVATE tomlplusplus::tomlplusplus "${MD4C_LIBRARY}")

if(KIT2048_TESTS)
  add_executable(refresh_lessons
    tools/figures.cpp tools/listings.cpp tools/refresh_lessons.cpp tools/svg.cpp tools/tables.cpp
    ../lessons/examples/examples.cpp)
  target_link_libraries(refresh_lessons PRIVATE kit2048::tutor)
  target_include_directories(refresh_lessons PRIVATE ../lessons/examples)
endif()
