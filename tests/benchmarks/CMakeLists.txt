find_package(benchmark REQUIRED)

foreach(name class diagnosis grading languages moves site solver suites)
  add_executable(benchmark_${name} ${name}.cpp)
  target_compile_options(benchmark_${name} PRIVATE -O2)
  target_link_libraries(benchmark_${name} PRIVATE kit2048_test_support benchmark::benchmark_main)
endforeach()
