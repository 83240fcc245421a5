#include "languages/project.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {
namespace {

using Sources = std::vector<Source>;

// Comparing every file with every other takes too long beyond this, and no one program is so large.
constexpr std::size_t most_files_compared = 100;

// Keeps the sources that pass the test, unless none does.
void prefer(Sources& sources, const std::function<bool(const Source&)>& test) {
    Sources passed;
    std::ranges::copy_if(sources, std::back_inserter(passed), test);
    if (!passed.empty()) {
        sources = passed;
    }
}

// Languages mix if their files use each other in the same way.
bool fits(const Source& source, const Language& language) {
    if (is_header(source.name)) {
        return is_header_in(language, source.name);
    }
    const Language* const own = language_of(source);
    return own != nullptr && own->uses == language.uses;
}

bool uses(const Source& user, const Source& other, const Language& language) {
    return user.name != other.name && fits(other, language) && language.uses(user, other);
}

bool has(const Sources& sources, const Source& source) {
    return std::ranges::count(sources, source.name, &Source::name) > 0;
}

// The files, and all of the sources that they use, however indirectly.
Sources with_all_used(Sources files, const Sources& sources, const Language& language) {
    for (std::size_t user = 0; user < std::min(files.size(), most_files_compared); ++user) {
        for (const Source& other : sources) {
            if (!has(files, other) && uses(files[user], other, language)) {
                files.push_back(other);
            }
        }
    }
    return files;
}

Sources with_all_linked(Sources files, const Sources& sources, const Language& language) {
    for (const Source& other : sources) {
        if (language.links_unnamed_files && language_by_extension(other.name) != nullptr &&
            fits(other, language) && !can_start(other, language) &&
            std::ranges::count(files, other.text, &Source::text) == 0) {
            files.push_back(other);
        }
    }
    return with_all_used(files, sources, language);
}

// A game's screen may need a library that is not here, and its rules only board.cpp for board.h.
Sources with_headers_sources(Sources files, const Sources& sources, const Language& language) {
    for (const Source& other : sources) {
        const auto is_its_header = [&](const Source& file) {
            return is_header(file.name) &&
                   fs::path(file.name).stem() == fs::path(other.name).stem();
        };
        if (fits(other, language) && !has(files, other) &&
            std::ranges::any_of(files, is_its_header)) {
            files.push_back(other);
        }
    }
    return with_all_used(files, sources, language);
}

}  // namespace

bool is_test(const Source& source) {
    const std::string stem = lower_case(fs::path(source.name).stem().string());
    return stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests");
}

std::vector<Source> entry_points(const std::vector<Source>& sources) {
    Sources starts = sources;
    std::erase_if(starts, [](const Source& source) {
        return is_header(source.name) || language_of(source) == nullptr;
    });
    prefer(starts, [](const Source& source) { return !split(source.text).empty(); });
    prefer(starts,
           [](const Source& source) { return language_by_extension(source.name) != nullptr; });
    prefer(starts, [](const Source& source) { return can_start(source, *language_of(source)); });
    if (starts.size() <= most_files_compared) {
        prefer(starts, [&](const Source& source) {
            return std::ranges::none_of(starts, [&](const Source& user) {
                return !is_test(user) && uses(user, source, *language_of(user));
            });
        });
    }
    return starts;
}

Program build_project(Sandbox& sandbox, const Language& language,
                      const std::vector<Source>& sources, const Limits& limits, const Judge& judge,
                      const std::optional<Callee>& callee) {
    const auto build = [&](const Sources& files) {
        Program program = callee ? language.build_caller(sandbox, files, limits, *callee)
                                 : language.build(sandbox, files, limits);
        program.callee = callee;
        if (language.set_up_for != nullptr) {
            language.set_up_for(judge, program);
        }
        return program;
    };
    const Sources alone{sources.front()};
    const Sources used = with_all_used(alone, sources, language);
    Program whole = build(with_all_linked(used, sources, language));
    // A draft that lies beside a whole program must not fail it.
    std::size_t tried = whole.files.size();
    for (const Sources& fewer :
         {callee ? with_headers_sources(used, sources, language) : used, used, alone}) {
        if (!whole.compilation.succeeded() && fewer.size() < tried) {
            tried = fewer.size();
            Program part = build(fewer);
            if (part.compilation.succeeded()) {
                return part;
            }
        }
    }
    return whole;
}

std::vector<std::string> neighbours_used(const Source& source, const fs::path& path) {
    const Language* const language = language_of(source);
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(fs::absolute(path).parent_path(), error)) {
        const Source other{printable(entry.path().filename().string()), ""};
        if (language != nullptr && uses(source, other, *language)) {
            names.push_back(other.name);
        }
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace kit2048
