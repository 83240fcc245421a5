// Problems that a user might write.
#pragma once

#include "reference/problems/problem_file.hpp"

namespace kit2048 {

inline Problem problem_with(const std::string& keys, const std::string& input,
                            const std::string& output) {
    return parse_problem("title = 'Own'\n" + keys + "\ninput = \"" + input + "\"\noutput = \"" +
                             output + "\"\n",
                         "own.toml")
        .problem;
}

inline Problem search_with(const std::string& keys, const std::string& output = "{largest}") {
    return problem_with(keys, "{size}\\n{board}", output);
}

}  // namespace kit2048
