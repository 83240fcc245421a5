# find_package(kit2048) gives the targets kit2048::reference and kit2048::generator.
include(CMakeFindDependencyMacro)
find_dependency(rapidcheck)
include("${CMAKE_CURRENT_LIST_DIR}/kit2048-targets.cmake")
