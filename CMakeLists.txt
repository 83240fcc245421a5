cmake_minimum_required(VERSION 3.22)
project(kit2048 VERSION 1.0.0 DESCRIPTION "Learn, grade and test the move of 2048" LANGUAGES CXX)

option(KIT2048_TESTS "Build the tests and the maintainers' tools" ON)
option(KIT2048_BENCHMARKS "Build the benchmarks" OFF)
option(KIT2048_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KIT2048_FUZZ "Build the libFuzzer targets, with clang" OFF)

include(cmake/settings.cmake)

find_package(Boost 1.74 REQUIRED COMPONENTS program_options CONFIG)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)

add_subdirectory(reference)
add_subdirectory(generator)
add_subdirectory(grader)
