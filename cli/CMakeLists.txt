kit2048_layer(cli
  arguments.cpp commands.cpp experiment.cpp export.cpp generate.cpp grade.cpp grade_class.cpp
  hint.cpp learn.cpp list.cpp progress_bar.cpp read.cpp reset.cpp shared_options.cpp solution.cpp
  solve.cpp validate.cpp)
target_link_libraries(kit2048_cli PUBLIC kit2048::tutor PRIVATE Boost::program_options)

add_executable(kit2048 main.cpp)
target_link_libraries(kit2048 PRIVATE kit2048::cli)
