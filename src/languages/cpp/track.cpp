#include "languages/track.hpp"

#include "languages/cpp/gcc.hpp"
#include "languages/driver.hpp"

namespace kit2048 {
namespace {

std::string cpp_file_name(const std::string& name) {
    return name + ".cpp";
}

Program build_cpp_exercise(Sandbox& sandbox, const ExerciseBuild& build) {
    KitPart kit{.sources = {"reference/lines.cpp"}, .keeps_own_main = build.runs_own_main};
    for (const std::string& earlier : supplied_to(build)) {
        kit.sources.push_back("reference/solutions/" + cpp_file_name(earlier));
    }
    const std::string drivers = "runtime/cpp/drivers/";
    kit.sources =
        kit.sources + (build.runs_own_main
                           ? Flags{"reference/push_down.cpp"}
                           : Flags{drivers + "main.cpp", drivers + cpp_file_name(build.exercise)} +
                                 build.extra_sources);
    return build_with_kit(sandbox, {{cpp_file_name(build.exercise), build.source.text}}, kit,
                          build.limits);
}

}  // namespace

const Track& cpp_track() {
    static const Track cpp{"cpp",
                           cpp_language(),
                           "",
                           cpp_file_name,
                           [](const std::string& function) { return function; },
                           build_cpp_exercise};
    return cpp;
}

}  // namespace kit2048
