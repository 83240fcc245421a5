// What to do about a beginner's usual errors. Each language has tables of it.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

struct Advice {
    // Each is a whole message of the tool's, in which * stands for any text.
    std::vector<std::string> signs;
    // A phrase() that is true whenever one of the signs matches.
    const char* text;
};

// That of the first entry with a sign that matches, or else an empty sentence.
Sentence advice_for(std::string_view message, const std::vector<Advice>& table);

}  // namespace kit2048
