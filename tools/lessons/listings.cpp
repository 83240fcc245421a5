#include "tools/lessons/listings.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

bool defines(std::string_view line, std::string_view name) {
    const bool is_java_method =
        line.starts_with("    ") && line.find("static ") != std::string_view::npos;
    const bool is_outermost = line.find_first_of(" /#\"") != 0;
    return (is_java_method || is_outermost) && line.find('(') != std::string_view::npos &&
           std::ranges::count(split(line, " (,"), name) > 0;
}

fs::path version_in(const Track& track, const fs::path& cpp_file) {
    for (fs::path above = cpp_file.parent_path(); !above.empty(); above = above.parent_path()) {
        const fs::path below = cpp_file.lexically_relative(above).parent_path();
        fs::path file =
            data_folder() / above / track.folder / below / track.file_name(cpp_file.stem());
        if (fs::exists(file)) {
            return file;
        }
    }
    return data_folder() / "lessons/examples" / track.folder / track.file_name("examples");
}

}  // namespace

std::string definition_in(std::string_view source, std::string_view name) {
    const std::vector<std::string_view> lines = lines_of(source);
    auto line = std::ranges::find_if(lines, [&](auto each) { return defines(each, name); });
    if (line == lines.end()) {
        throw std::invalid_argument("there is no definition of " + std::string(name));
    }
    const std::size_t indent = line->find_first_not_of(' ');
    std::string definition = std::string(line->substr(indent)) + '\n';
    for (++line; line != lines.end() && !definition.ends_with("\n}\n"); ++line) {
        if (line->find_first_not_of(" }") <= indent) {  // Python has no closing brace.
            break;
        }
        definition.append(line->substr(std::min(indent, line->size()))).append("\n");
    }
    return definition.substr(0, definition.find_last_not_of('\n') + 2);
}

std::string code_in(const Track& track, const fs::path& cpp_file,
                    const std::vector<std::string>& functions) {
    const std::string source = read_file(version_in(track, cpp_file));
    std::string code = functions.empty() ? source : "";
    for (const std::string& function : functions) {
        code += (code.empty() ? "" : "\n") + definition_in(source, track.spelling(function));
    }
    return code;
}

std::string note_in(const Track& track, const fs::path& notes, std::string_view name) {
    const std::string all = read_file(notes / (track.id + ".md"));
    const std::string heading = "\n## " + std::string(name) + "\n\n";
    const std::size_t found = all.find(heading);
    if (found == std::string::npos) {
        return "";
    }
    const std::string rest = all.substr(found + heading.size());
    return rest.substr(0, rest.find("\n## "));
}

}  // namespace kit2048
