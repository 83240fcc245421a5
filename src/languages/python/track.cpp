#include "languages/track.hpp"

#include "languages/cache.hpp"
#include "languages/cpp/gcc.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

std::string python_file_name(const std::string& name) {
    return name + ".py";
}

// Python imports a .pyc that has no source beside it.
void put_bytecode(Sandbox& sandbox, const Source& source) {
    const std::string python = path_of(python_language().tools.front());
    const std::string script =
        "import py_compile, sys; py_compile.compile(*sys.argv[1:], doraise=True, optimize=2)";
    const std::string recipe = identity_of(python) + script + source.name + source.text;
    put_cached(sandbox, "student/" + source.name + "c", recipe, [&](Sandbox& workshop) {
        run_build_step(workshop, {python, "-c", script, workshop.put(source.name, source.text),
                                  Sandbox::made("output"), source.name});
    });
}

Program build_python_exercise(Sandbox& sandbox, const ExerciseBuild& build) {
    for (const std::string& earlier : build.supplied) {
        put_bytecode(sandbox, solution_in(python_track(), earlier));
    }
    std::vector<Source> sources = support_of(python_track());
    sources.insert(sources.begin(), {python_file_name(build.exercise), build.source.text});
    Program program = python_language().build(sandbox, sources, build.limits);
    program.files.resize(1);
    Flags& arguments = program.job.arguments;
    if (!build.runs_own_main) {
        arguments.back() =
            sandbox.put_file("driver.py", data_folder() / "runtime/python/driver.py");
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
