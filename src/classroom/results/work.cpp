#include "classroom/results/work.hpp"

#include "grading/starters.hpp"

namespace kit2048 {

std::vector<Source> sources_for(const Result& part, const Work& work,
                                const Assignment& assignment) {
    std::vector<Source> sources = work.submission.sources;
    if (assignment.problem != nullptr || sources.empty()) {
        return sources;
    }
    const Exercise& exercise = find_exercise(part.name);
    std::erase_if(sources, [&](const Source& source) {
        return !is_file_of(exercise, source.name) ||
               is_starter(source, stub_of(exercise, track_of(source.name)));
    });
    return sources;
}

}  // namespace kit2048
