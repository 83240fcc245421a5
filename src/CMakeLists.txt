kit2048_room(src USES generator
  FOLDERS system sandbox languages judge diagnose report classroom export tutor cli EXCEPT cli/main.cpp)
add_library(kit2048::tutor ALIAS kit2048_src)
add_library(kit2048::judge ALIAS kit2048_src)
add_library(kit2048::classroom ALIAS kit2048_src)
target_include_directories(kit2048_src PUBLIC .)
target_compile_options(kit2048_src PRIVATE -O0)
target_link_libraries(kit2048_src
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE LibArchive::LibArchive tomlplusplus::tomlplusplus "${MD4C_LIBRARY}" Boost::program_options)
set_source_files_properties(system/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS KIT2048_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

# Static, so that it starts quickly in any sandbox. It is never sanitized: a child inherits its
# parent's peak memory.
add_executable(kit2048-runner
  sandbox/runner/descendants.cpp sandbox/runner/main.cpp sandbox/runner/run_process.cpp
  sandbox/job.cpp sandbox/spawn.cpp system/remove_tree.cpp)
target_include_directories(kit2048-runner PRIVATE .)
target_compile_options(kit2048-runner PRIVATE -fno-sanitize=all)
target_link_options(kit2048-runner PRIVATE -fno-sanitize=all -static -s)
set_target_properties(kit2048-runner PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/kit2048")
add_dependencies(kit2048_src kit2048-runner)

add_executable(kit2048 cli/main.cpp)
target_link_libraries(kit2048 PRIVATE kit2048_src)

if(KIT2048_TESTS)
  # The kit compiles these when it first checks an exercise, with the machine's own g++. This target
  # only holds them to our warnings and our linter.
  file(GLOB drivers CONFIGURE_DEPENDS languages/drivers/*.cpp)
  add_library(kit2048_drivers OBJECT ${drivers})
  target_link_libraries(kit2048_drivers PRIVATE kit2048::judge)
endif()
