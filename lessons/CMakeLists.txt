# Every listing in the chapters is compiled.
set(programs examples/experiment.cpp examples/experiment_main.cpp examples/super2048_frame.cpp)
kit2048_room(lessons USES reference FOLDERS examples EXCEPT ${programs})

add_library(kit2048_lesson_programs OBJECT ${programs})
target_link_libraries(kit2048_lesson_programs PRIVATE kit2048::generator)
