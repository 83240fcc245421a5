#include "languages/advice.hpp"

#include <fnmatch.h>

#include "base/text.hpp"

namespace kit2048 {

Sentence advice_for(std::string_view message, const std::vector<Advice>& table) {
    const std::string start(message.substr(0, 1000));  // A program can make it any length.
    for (const auto& [signs, text] : table) {
        for (const std::string& sign : signs) {
            if (fnmatch(replace_all(sign, "[", "\\[").c_str(), start.c_str(), 0) == 0) {
                return say(text);
            }
        }
    }
    return {};
}

}  // namespace kit2048
