cmake_minimum_required(VERSION 3.22)
project(my_2048 LANGUAGES CXX)

find_package(kit2048 REQUIRED)
add_executable(test_my_move test_my_move.cpp)
target_link_libraries(test_my_move PRIVATE kit2048::generator)
