// The files of problems/, which the build puts into the library as text.
#include <algorithm>

#include "base/names.hpp"
#include "reference/problems/problem_file.hpp"

namespace kit2048 {

const std::vector<Problem>& problems() {
    static const std::vector<Problem> table = [] {
        const std::vector<std::pair<std::string, std::string>> files{
#include "shipped_problems.inc"
        };
        std::vector<Problem> all;
        all.reserve(files.size());
        for (const auto& [name, text] : files) {
            all.push_back(parse_problem(text, name).problem);
        }
        return all;
    }();
    return table;
}

const Problem& find_problem(std::string_view id) {
    const auto aliased = std::ranges::find(problems(), id, &Problem::alias);
    if (!id.empty() && aliased != problems().end()) {
        return *aliased;
    }
    return find_named(problems(), &Problem::id, phrase("problem"), id);
}

}  // namespace kit2048
