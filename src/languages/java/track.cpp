#include "languages/track.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "languages/cpp/gcc.hpp"
#include "languages/java/language.hpp"
#include "languages/project.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

std::string class_name(const std::string& name) {
    std::string joined;
    for (const std::string_view word : split(name, "_")) {
        joined += static_cast<char>(std::toupper(word.front()));
        joined += word.substr(1);
    }
    return joined;
}

std::string java_file_name(const std::string& name) {
    return class_name(name) + ".java";
}

std::string method_name(const std::string& function) {
    return function.substr(0, 1) + class_name(function).erase(0, 1);
}

// An IDE adds one, and the driver would then not find the class.
std::string without_package(const std::string& text) {
    std::string kept;
    for (const std::string_view line : lines_of(text)) {
        const std::size_t end = line.starts_with("package ") ? line.find(';') + 1 : 0;
        kept.append(line.substr(end)).append("\n");
    }
    return kept;
}

Program build_java_exercise(Sandbox& sandbox, const ExerciseBuild& build) {
    const Source own{java_file_name(build.exercise), without_package(build.source.text)};
    std::vector<Source> sources = support_of(java_track());
    for (const std::string& earlier : build.supplied) {
        sources.push_back(solution_in(java_track(), earlier));
    }
    sources.insert(sources.begin(), own);
    if (!build.runs_own_main) {
        const fs::path drivers = data_folder() / "runtime/java/drivers";
        const Source driver = read_source(drivers / java_file_name(build.exercise + "_driver"));
        std::erase_if(sources, [&](const Source& source) {  // It may stand in for one of them.
            return mentions(driver.text, "\nclass " + fs::path(source.name).stem().string() + " ");
        });
        sources.insert(sources.begin(), {driver, read_source(drivers / "Call.java")});
    }
    Program program = build_project(sandbox, java_language(), sources, build.limits);
    // Only the classes are needed from here on.
    for (std::size_t i = 0; i < program.files.size(); ++i) {
        sandbox.put(place_of_java_source(i, program.files[i].name_inside), "");
    }
    const auto file = std::ranges::find(program.files, own.name,
                                        [](const ProgramFile& each) { return each.source.name; });
    program.files = {{build.source, file != program.files.end() ? file->name_inside : own.name}};
    if (!build.runs_own_main) {
        program.job.arguments = program.job.arguments + driver_arguments(sandbox, build);
    }
    return program;
}

}  // namespace

const Track& java_track() {
    static const Track java{"java",         java_language(), "java/",
                            java_file_name, method_name,     build_java_exercise};
    return java;
}

}  // namespace kit2048
