kit2048_room(reference USES base FOLDERS mistakes problems solutions solver)
# Those who link by hand name only this archive and the generator's.
target_sources(kit2048_reference PRIVATE $<TARGET_OBJECTS:kit2048_base>)
target_compile_options(kit2048_reference PRIVATE -O2)

# A caller may have a function of their own in place of a solution's. The catalogue declares
# again what the mistakes define.
file(GLOB replaceable CONFIGURE_DEPENDS solutions/*.cpp push_down.cpp)
set_source_files_properties(${replaceable} mistakes/catalogue.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
