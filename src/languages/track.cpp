#include "languages/track.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "system/paths.hpp"

namespace kit2048 {

const std::vector<const Track*>& tracks() {
    static const std::vector table{&cpp_track(), &java_track(), &python_track()};
    return table;
}

const Track& find_track(std::string_view id) {
    std::vector<std::string> known;
    for (const Track* track : tracks()) {
        if (track->id == id) {
            return *track;
        }
        known.push_back(track->id);
    }
    throw_unknown(phrase("track"), id, known);
}

const Track& track_of(const std::string& file_name) {
    const Language* const language = language_of({file_name, ""});
    const auto found = std::ranges::find_if(
        tracks(), [&](const Track* track) { return &track->language == language; });
    return found != tracks().end() ? **found : cpp_track();
}

std::vector<Source> support_of(const Track& track) {
    std::vector<Source> support;
    const fs::path folder = data_folder() / "reference" / track.id;
    if (fs::exists(folder)) {
        for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
            if (language_by_extension(path) == &track.language) {
                support.push_back({path.lexically_relative(folder), read_file(path)});
            }
        }
    }
    std::ranges::sort(support, {}, &Source::name);
    return support;
}

Source solution_in(const Track& track, const std::string& exercise) {
    return read_source(data_folder() / "reference/solutions" / track.folder /
                       track.file_name(exercise));
}

std::vector<std::string> supplied_cpp(const ExerciseBuild& build) {
    std::vector<std::string> sources = build.cpp_support;
    for (const std::string& exercise : build.supplied) {
        sources.push_back("reference/solutions/" + cpp_track().file_name(exercise));
    }
    return sources;
}

std::vector<std::string> driver_arguments(Sandbox& sandbox, const ExerciseBuild& build) {
    if (!build.plays_mistakes) {
        return {};
    }
    return {sandbox.put_file("player", runner_program().replace_filename("kit2048-player"))};
}

}  // namespace kit2048
