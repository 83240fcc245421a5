# Every listing in the chapters is compiled.
kit2048_layer(lessons examples/examples.cpp)
target_link_libraries(kit2048_lessons PUBLIC kit2048::reference)

add_library(kit2048_lesson_programs OBJECT
  examples/experiment.cpp examples/experiment_main.cpp examples/super2048_frame.cpp)
target_link_libraries(kit2048_lesson_programs PRIVATE kit2048::generator)
