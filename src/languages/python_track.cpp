#include "languages/gcc.hpp"
#include "languages/track.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

std::string python_file_name(const std::string& name) {
    return name + ".py";
}

Program build_python_exercise(Sandbox& sandbox, const ExerciseBuild& build) {
    std::vector<Source> sources = supplied_to(build, python_track());
    sources.insert(sources.begin(), {python_file_name(build.exercise), build.source.text});
    Program program = python_language().build(sandbox, sources, build.limits);
    program.files.resize(1);
    Flags& arguments = program.job.arguments;
    if (!build.runs_own_main) {
        arguments.back() =
            sandbox.put_file("driver.py", data_folder() / "src/languages/drivers/python/driver.py");
        arguments = arguments + Flags{build.exercise} + driver_arguments(sandbox, build);
    }
    program.job.environment.emplace_back("PYTHONUNBUFFERED=1");  // So that prints survive a hang.
    return program;
}

}  // namespace

const Track& python_track() {
    static const Track python{"python",         python_language(),    "python/",
                              python_file_name, cpp_track().spelling, build_python_exercise};
    return python;
}

}  // namespace kit2048
