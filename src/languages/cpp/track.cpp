#include "languages/track.hpp"

#include "languages/cpp/gcc.hpp"
#include "languages/driver.hpp"

namespace kit2048 {
namespace {

std::string cpp_file_name(const std::string& name) {
    return name + ".cpp";
}

Program build_cpp_exercise(Sandbox& sandbox, const ExerciseBuild& build) {
    KitPart kit{.sources = supplied_cpp(build), .keeps_own_main = build.runs_own_main};
    if (!build.runs_own_main) {
        const std::string drivers = "runtime/cpp/drivers/";
        kit.sources =
            Flags{drivers + "main.cpp", drivers + cpp_file_name(build.exercise)} + kit.sources;
        kit.archives = build.plays_mistakes ? Archives::catalogue : Archives::basics;
    } else if (build.cpp_support.empty()) {
        kit.sources.emplace_back("reference/push_down.cpp");  // Any main may try it.
    }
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
