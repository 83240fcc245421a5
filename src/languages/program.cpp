#include "languages/program.hpp"

#include <algorithm>

#include "system/entry.hpp"

namespace kit2048 {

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
