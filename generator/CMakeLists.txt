kit2048_room(generator USES reference)
target_link_libraries(kit2048_generator PUBLIC rapidcheck)
target_compile_options(kit2048_generator PRIVATE -O1)
