kit2048_room(reference USES base FOLDERS mistakes problems solutions solver)
# Those who link by hand name only this archive and the generator's.
target_sources(kit2048_reference PRIVATE $<TARGET_OBJECTS:kit2048_base>)
target_compile_options(kit2048_reference PRIVATE -O2)

# The many small mistakes build far sooner as one. The linter, which precompiles nothing, takes each.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  file(GLOB mistakes CONFIGURE_DEPENDS mistakes/*.cpp)
  set_source_files_properties(${mistakes} PROPERTIES UNITY_GROUP mistakes)
  set_target_properties(kit2048_reference PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
