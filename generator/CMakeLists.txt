kit2048_layer(generator
  boards.cpp coverage.cpp families.cpp generate.cpp random.cpp rapidcheck.cpp shrink.cpp
  stored_boards.cpp strength.cpp suite.cpp)
target_link_libraries(kit2048_generator PUBLIC kit2048::reference rapidcheck)

if(KIT2048_TESTS)
  foreach(tool find_boards measure_strength)
    add_executable(${tool} tools/${tool}.cpp)
    target_link_libraries(${tool} PRIVATE kit2048::generator)
  endforeach()
endif()
