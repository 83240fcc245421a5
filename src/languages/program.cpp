#include "languages/program.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "system/entry.hpp"

namespace kit2048 {

std::vector<Source> sources_of(const Program& program) {
    std::vector<Source> sources(program.files.size());
    std::ranges::transform(program.files, sources.begin(), &ProgramFile::source);
    return sources;
}

std::vector<std::string> facts_about(const Program& program, std::string_view kind) {
    std::vector<std::string> facts;
    for (const std::string_view line : lines_of(program.compilation.out)) {
        if (const auto words = split(line); words.size() == 2 && words.front() == kind) {
            facts.emplace_back(words.back());
        }
    }
    return facts;
}

std::vector<ProgramFile> name_files(const std::vector<Source>& sources,
                                    const std::string& lone_name) {
    if (sources.size() == 1) {
        return {{sources.front(), lone_name}};
    }
    std::vector<ProgramFile> files;
    files.reserve(sources.size());
    for (const Source& source : sources) {
        files.push_back({source, entry_named(source.name).path_text()});  // It leads nowhere.
    }
    std::string folder = files.front().name_inside;
    const auto is_inside = [&](const ProgramFile& file) {
        return file.name_inside.starts_with(folder + "/");
    };
    while (!folder.empty() && !std::ranges::all_of(files, is_inside)) {
        folder = std::filesystem::path(folder).parent_path();
    }
    for (ProgramFile& file : files) {
        file.name_inside.erase(0, folder.empty() ? 0 : folder.size() + 1);
    }
    return files;
}

}  // namespace kit2048
