#include "classroom/results/skeleton.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

// To swap one of these for another makes another program.
bool is_fixed(std::string_view word) {
    static const std::vector<std::string_view> words = split(
        "and auto bool boolean break case char class const continue def do double elif else false "
        "False float for global if import in int is long new None not null or return short static "
        "struct switch true True unsigned void while "
        "abs all any append array back begin cin copy cout deepcopy deque empty end fill front "
        "insert len list map Math max memcpy memset min pop pop_back pop_front popleft print "
        "printf println push push_back push_front queue range rbegin rend reverse reversed scanf "
        "size sort sorted stack sum swap vector zip");
    return std::ranges::count(words, word) > 0;
}

bool is_in_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
}

// `mask` is the code with its strings blanked, so what differs from it is a literal.
std::size_t token_size(std::string_view code, std::string_view mask) {
    std::size_t size = 1;
    if (code[0] != mask[0]) {
        size = std::min(mask.find_first_not_of(' '), mask.size());
        return code.substr(0, size).find_last_not_of(' ') + 1;
    }
    while (is_in_word(code[0]) && size < code.size() && is_in_word(mask[size])) {
        ++size;
    }
    return size;
}

// How many blocks a line with this indent is in. `indents` holds those of the open ones.
std::size_t depth_of(std::size_t indent, std::vector<std::size_t>& indents) {
    std::erase_if(indents, [&](std::size_t open) { return open >= indent; });
    indents.push_back(indent);
    return indents.size();
}

}  // namespace

std::vector<std::string> skeleton_of(const Source& source) {
    const Language* const known = language_of(source);
    const Syntax& syntax = (known != nullptr ? known : languages().front())->syntax;
    const std::string code = without_comments(source.text, syntax, true);
    const std::string mask = without_comments(source.text, syntax, false);
    std::vector<std::string> tokens;
    std::map<std::string, std::size_t> names;
    std::vector<std::size_t> indents;
    int open_brackets = 0;
    for (std::size_t end = 0, at = 0;
         (at = code.find_first_not_of(" \t\r\n\f", end)) != std::string::npos;) {
        const std::size_t gap = std::string_view(code).substr(end, at - end).rfind('\n');
        if (syntax.indents_blocks && open_brackets == 0 && (end == 0 || gap != std::string::npos)) {
            const std::size_t indent = at - end - (gap + 1);
            tokens.push_back("\n" + std::to_string(depth_of(indent, indents)));
        }
        end = at + token_size(std::string_view(code).substr(at), std::string_view(mask).substr(at));
        const std::string token = code.substr(at, end - at);
        open_brackets += std::ranges::count("([{", token[0]) - std::ranges::count(")]}", token[0]);
        const bool is_name =
            is_in_word(mask[at]) && !to_int(token.substr(0, 1)) && !is_fixed(token);
        tokens.push_back(
            is_name ? "$" + std::to_string(names.try_emplace(token, names.size()).first->second)
                    : token);
    }
    return tokens;
}

}  // namespace kit2048
