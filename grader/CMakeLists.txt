kit2048_layer(grader
  build/amalgamate.cpp build/c_and_cpp.cpp build/cache.cpp build/gcc.cpp build/java.cpp
  build/language.cpp build/python.cpp build/source.cpp
  class/class_page.cpp class/csv.cpp class/feedback_page.cpp class/grade_class.cpp class/layout.cpp
  class/records.cpp class/roster.cpp class/summary.cpp
  drivers/protocol.cpp
  exercises/check_moves.cpp exercises/check_properties.cpp exercises/check_searches.cpp
  exercises/driver.cpp exercises/exercise.cpp exercises/explain_trial.cpp exercises/form.cpp
  exercises/trial.cpp
  explain/compile_error.cpp explain/crash.cpp explain/findings.cpp explain/illustrate.cpp
  explain/messages.cpp explain/naming.cpp
  export/gradescope.cpp export/kattis.cpp
  programs/attempt.cpp programs/explain_failure.cpp programs/grade_program.cpp programs/slips.cpp
  report/gradescope.cpp report/html.cpp report/json.cpp report/marks.cpp report/picture.cpp
  report/style.cpp report/text.cpp
  sandbox/bubblewrap.cpp sandbox/job.cpp sandbox/sandbox.cpp sandbox/spawn.cpp
  submissions/archive.cpp submissions/assignment.cpp submissions/entry.cpp
  submissions/submission.cpp
  system/files.cpp system/interrupt.cpp system/paths.cpp system/remove_tree.cpp)
target_link_libraries(kit2048_grader
  PUBLIC kit2048::generator fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE LibArchive::LibArchive)
set_source_files_properties(system/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS KIT2048_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

# Static, so that it starts quickly in any sandbox. It is never sanitized: a child inherits its
# parent's peak memory.
add_executable(kit2048-runner
  runner/descendants.cpp runner/main.cpp runner/run_process.cpp
  sandbox/job.cpp sandbox/spawn.cpp system/remove_tree.cpp)
target_include_directories(kit2048-runner PRIVATE "${PROJECT_BINARY_DIR}/layers/grader")
target_compile_options(kit2048-runner PRIVATE -fno-sanitize=all)
target_link_options(kit2048-runner PRIVATE -fno-sanitize=all -static -s)
set_target_properties(kit2048-runner PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/kit2048")
add_dependencies(kit2048_grader kit2048-runner)

if(KIT2048_TESTS)
  # The kit compiles these when it first checks an exercise, with the machine's own g++. This target
  # only holds them to our warnings and our linter.
  file(GLOB drivers CONFIGURE_DEPENDS drivers/*.cpp)
  add_library(kit2048_drivers OBJECT ${drivers})
  target_link_libraries(kit2048_drivers PRIVATE kit2048::grader)
endif()
