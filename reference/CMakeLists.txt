kit2048_room(reference SUPPLIED USES base FOLDERS mistakes problems solutions solver)
target_compile_options(kit2048_reference PRIVATE -O2)

# A caller may have a function of their own in place of a solution's. The catalogue declares
# again what the mistakes define.
file(GLOB replaceable CONFIGURE_DEPENDS solutions/*.cpp push_down.cpp)
set_source_files_properties(${replaceable} mistakes/catalogue.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Every exercise is linked with these, and may pass them anything.
set_source_files_properties(board.cpp lines.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS _GLIBCXX_ASSERTIONS)
