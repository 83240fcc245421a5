#include "classroom/work.hpp"

#include <set>

#include "diagnose/file_list.hpp"
#include "diagnose/starters.hpp"
#include "languages/project.hpp"

namespace kit2048 {
namespace {

// The different files that the part could have been graded from.
std::vector<std::string> candidates_for(const Result& part, const Work& work,
                                        const Assignment& assignment) {
    const std::vector<Source> sources = sources_for(part, work, assignment);
    std::set<std::string> texts;
    std::vector<std::string> names;
    for (const Source& source : assignment.problem != nullptr ? entry_points(sources) : sources) {
        if (texts.insert(source.text).second) {
            names.push_back(source.name);
        }
    }
    return names;
}

}  // namespace

Work with_points(Work work, const Assignment& assignment) {
    work.automatic =
        points_for(work.parts, assignment.scoring, work.student.lateness == Lateness::late);
    work.attention = work.student.attention;
    for (const auto& [result, points] : work.parts) {
        if (result.verdict != Verdict::missing || result.not_attempted) {
            continue;
        }
        if (const auto files = candidates_for(result, work, assignment); files.size() > 1) {
            work.attention.push_back(
                say("It is not clear which of {files} is meant.", {{"files", file_list(files)}}));
        }
    }
    if (work.by_hand.points || work.by_hand.accepts_automatic) {
        work.attention.clear();
    }
    if (work.attention.empty()) {
        work.points = work.by_hand.points.value_or(work.automatic.earned);
    }
    return work;
}

std::vector<Source> sources_for(const Result& part, const Work& work,
                                const Assignment& assignment) {
    std::vector<Source> sources = work.submission.sources;
    if (assignment.problem != nullptr || sources.empty()) {
        return sources;
    }
    const Exercise& exercise = find_exercise(part.name);
    std::erase_if(sources, [&](const Source& source) {
        return !is_file_of(exercise, source.name) ||
               is_untouched(source, stub_of(exercise, track_of(source.name)));
    });
    return sources;
}

}  // namespace kit2048
