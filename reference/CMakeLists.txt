kit2048_room(reference USES base FOLDERS mistakes problems solutions solver)
# Those who link by hand name only this archive and the generator's.
target_sources(kit2048_reference PRIVATE $<TARGET_OBJECTS:kit2048_base>)
target_compile_options(kit2048_reference PRIVATE -O2)
