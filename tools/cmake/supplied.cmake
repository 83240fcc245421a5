# The archives that the machine's g++ links with a student's code. They reuse the objects of the
# SUPPLIED rooms, and hold no answer to an exercise: the kit adds those that a chapter may call.

function(kit2048_archive name)
  add_library(kit2048_${name} STATIC ${ARGN})
  set_target_properties(kit2048_${name} PROPERTIES LINKER_LANGUAGE CXX)
  add_dependencies(kit2048_${name} kit2048_generator kit2048_runtime)
  add_dependencies(kit2048_languages kit2048_${name})
endfunction()

foreach(room base reference generator runtime)
  set(${room}_objects $<TARGET_OBJECTS:kit2048_${room}${KIT2048_UNSANITIZED}>)
endforeach()

kit2048_archive(basics ${base_objects} ${runtime_objects}
  "$<FILTER:${reference_objects},INCLUDE,/(board|lines)[.]cpp[.]o$>")
kit2048_archive(catalogue ${generator_objects}
  "$<FILTER:${reference_objects},EXCLUDE,/(board|lines|push_down|solutions/[^/]+)[.]cpp[.]o$>")
