find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework CONFIG)

# Each file holds the suite NAME_tests, and is one test to ctest.
file(GLOB quick RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
  base/*.cpp reference/*.cpp generator/*.cpp system/*.cpp sandbox/*.cpp languages/*.cpp judge/*.cpp
  diagnose/*.cpp grading/*.cpp report/*.cpp classroom/*.cpp tutor/*.cpp cli/*.cpp web/*.cpp)
file(GLOB slow RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS slow/*.cpp)

add_library(kit2048_test_support STATIC support/grading.cpp support/shell.cpp support/terminal.cpp)
target_include_directories(kit2048_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(kit2048_test_support PUBLIC kit2048::cli kit2048::classroom kit2048::export kit2048::web)

add_executable(kit2048_tests ${quick} ${slow} support/main.cpp)
target_link_libraries(kit2048_tests PRIVATE
  kit2048_test_support kit2048::tools Boost::unit_test_framework rapidcheck_boost_test PkgConfig::httplib)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(kit2048_tests kit2048 kit2048-web)

set(environment RC_PARAMS=seed=2048 KIT2048_LANG=en "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache"
  "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/known_leaks.txt'")
foreach(file IN LISTS quick slow)
  cmake_path(GET file STEM suite)
  cmake_path(REMOVE_EXTENSION file OUTPUT_VARIABLE name)
  set(only_when_asked)
  if(file IN_LIST slow)
    set(only_when_asked CONFIGURATIONS slow)  # ctest -C slow
  endif()
  add_test(NAME ${name} COMMAND kit2048_tests --run_test=${suite}_tests ${only_when_asked})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "${environment}")
endforeach()
add_test(NAME lessons/fresh COMMAND refresh_lessons --check)

# The tests compile these as a student's code. This target lists them for the linter.
file(GLOB samples CONFIGURE_DEPENDS second_solutions/*.cpp programs/*.cpp programs/styles/*.cpp
  ../examples/class/student01/*.cpp ../examples/find_package/*.cpp
  ../reference/solutions/programs/*.cpp ../assets/export/programs/*.cpp)
add_library(kit2048_samples OBJECT EXCLUDE_FROM_ALL ${samples})
set_target_properties(kit2048_samples PROPERTIES UNITY_BUILD OFF)
target_link_libraries(kit2048_samples PRIVATE kit2048::generator)

if(KIT2048_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
add_subdirectory(fuzz)
