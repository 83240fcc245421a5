#include "languages/cpp/amalgamate.hpp"

#include <set>

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

struct Amalgam {
    std::vector<std::string> sources;
    std::set<std::string> added{};
    std::string text{};

    void add(const std::string& file) {
        if (!added.insert(file).second) {
            return;
        }
        const fs::path beside = fs::path(file).replace_extension(".cpp");
        if (file.ends_with(".hpp") && fs::exists(data_folder() / beside)) {
            sources.push_back(beside);
        }
        const std::string content = read_file(data_folder() / file);
        for (const std::string_view line : lines_of(content)) {
            if (line.starts_with("#include \"")) {
                const std::string header(split(line, "\"").at(1));
                add(header);
            } else if (line != "#pragma once") {
                text.append(line).append("\n");
            }
        }
    }
};

}  // namespace

std::string amalgamate(std::vector<std::string> sources) {
    Amalgam amalgam{std::move(sources)};
    for (std::size_t next = 0; next < amalgam.sources.size();) {
        const std::string source = amalgam.sources[next++];  // A copy: the list grows meanwhile.
        amalgam.add(source);
    }
    return amalgam.text;
}

std::vector<std::string> sources_in(const std::string& folder) {
    std::vector<std::string> sources;
    for (const fs::path& path : entries_of(data_folder() / folder)) {
        if (path.extension() == ".cpp") {
            sources.push_back(folder / path.filename());
        }
    }
    return sources;
}

const std::vector<std::string>& exercise_headers() {
    static const std::vector<std::string> headers{
        "generator/rapidcheck.hpp", "reference/board.hpp", "reference/exercises.hpp",
        "reference/laws.hpp",       "reference/lines.hpp", "reference/position.hpp"};
    return headers;
}

}  // namespace kit2048
