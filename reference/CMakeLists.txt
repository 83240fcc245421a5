kit2048_room(reference USES base FOLDERS mistakes problems solutions solver)
target_compile_options(kit2048_reference PRIVATE -O2)
