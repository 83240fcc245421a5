file(GLOB mistakes CONFIGURE_DEPENDS mistakes/*.cpp)

kit2048_layer(reference
  board.cpp encoding.cpp laws.cpp lines.cpp methods.cpp names.cpp push_down.cpp symmetry.cpp text.cpp
  problems/answer.cpp problems/problem.cpp problems/read.cpp problems/statement.cpp
  problems/validate.cpp problems/words.cpp problems/write.cpp
  solutions/four_directions.cpp solutions/merge_line.cpp solutions/properties.cpp
  solutions/pruned_search.cpp solutions/rotate.cpp solutions/rotate_and_push.cpp
  solutions/search.cpp solutions/tile_walk.cpp
  solver/avx2_kernel.cpp solver/portable_kernel.cpp solver/solver.cpp
  ${mistakes})
target_compile_options(kit2048_reference PRIVATE -O2)
