cmake_minimum_required(VERSION 3.22)
project(released_caller LANGUAGES CXX)

find_package(kit2048 REQUIRED)
add_executable(released_caller main.cpp)
target_link_libraries(released_caller PRIVATE kit2048::reference)
