#include "languages/pasted.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

struct Lookalike {
    char32_t code;
    const char* name;
    std::string plain;  // What to type in its place. Empty for one that has no width.
};

std::vector<Lookalike> all_lookalikes() {
    std::vector<Lookalike> all;
    const auto add = [&](std::u32string_view codes, const char* name, const std::string& plain) {
        for (const char32_t code : codes) {
            all.push_back({code, name, plain});
        }
    };
    add(U"\u00a0\u202f", phrase("a no-break space"), " ");
    add(U"\u3000", phrase("a full-width space"), " ");
    add(U"\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a", phrase("a typographic space"),
        " ");
    add(U"\u200b\u2060\ufeff", phrase("a zero-width space"), "");
    add(U"\u00ad\u200c\u200d\u200e\u200f", phrase("an invisible formatting mark"), "");
    add(U"‘’", phrase("a curly quote"), "'");
    add(U"“”", phrase("a curly quote"), "\"");
    add(U"–", phrase("an en dash"), "-");
    add(U"—", phrase("an em dash"), "-");
    for (const auto& [code, plain] :
         {std::pair(U"−", "-"), {U"×", "*"}, {U"≤", "<="}, {U"≥", ">="}, {U"≠", "!="}}) {
        add(code, phrase("a mathematical sign"), plain);
    }
    constexpr char32_t full_width_offset = 0xfee0;
    for (const char sign : std::string_view("!\"#%&'()*+,-./:;<=>?@[\\]^{|}~")) {
        all.push_back({static_cast<char32_t>(sign + full_width_offset),
                       mentions("()[]{}", {&sign, 1}) ? phrase("a full-width bracket")
                                                      : phrase("a full-width sign"),
                       std::string(1, sign)});
    }
    return all;
}

// Each of them takes two or three bytes of UTF-8.
std::string bytes_of(const Lookalike& lookalike) {
    const char32_t code = lookalike.code;
    const auto byte = [](char32_t bits) { return static_cast<char>(bits); };
    const char last = byte(0x80 | (code & 0x3f));
    return code < 0x800
               ? std::string{byte(0xc0 | (code >> 6)), last}
               : std::string{byte(0xe0 | (code >> 12)), byte(0x80 | ((code >> 6) & 0x3f)), last};
}

std::string number_of(const Lookalike& lookalike) {
    return fmt::format("{:04X}", static_cast<unsigned>(lookalike.code));
}

// Java allows those of no width inside a name, so they count only if the compiler names them.
bool can_stop_compiler(const Lookalike& lookalike, std::string_view message) {
    return !lookalike.plain.empty() || mentions(message, printable(bytes_of(lookalike))) ||
           mentions(lower_case(message), lower_case(number_of(lookalike)));
}

// gcc takes some of them for letters, so int x＝1 declares another name, and x is missed later on.
bool spoils_name(std::string_view line, const std::string& bytes, const std::string& name) {
    const auto words = split(line, " \t,;*&()[]=");
    return !name.empty() && std::ranges::any_of(words, [&](std::string_view word) {
        return word.starts_with(name + bytes) || word == bytes + name;
    });
}

Sentence cure_for(const Lookalike& lookalike) {
    if (lookalike.plain.empty()) {
        return say("It cannot be seen. Delete it, or type the line again.");
    }
    return lookalike.plain == " "
               ? say("It only looks like a space. Type an ordinary space in its place.")
               : say("Type {plain} in its place.", {{"plain", lookalike.plain}});
}

Complaint complaint_about(const Lookalike& lookalike, const SourceLine& place,
                          std::string_view code) {
    const std::string bytes = bytes_of(lookalike);
    const bool has_more = code.find(bytes) != code.rfind(bytes);
    return {.message = say("column {column} has {character} (U+{number})",
                           {{"column", place.column},
                            {"character", say(lookalike.name)},
                            {"number", number_of(lookalike)}}),
            .place = place,
            .advice = joined(
                {say("Such a character often comes with code that is copied from a web page."),
                 cure_for(lookalike),
                 has_more ? say("The file has more of them: use your editor's Replace All.")
                          : Sentence()})};
}

}  // namespace

Complaint blaming_pasted_character(const Complaint& error, const Program& program) {
    if (!error.place) {
        return error;
    }
    const Source& source = *error.place->source;
    const std::string code = without_comments(source.text, program.language->syntax, false);
    const Lines code_lines = lines_of(code);
    const std::string message = in_words(error.message);  // The compiler's own words.
    std::vector<Lookalike> suspects = all_lookalikes();
    std::erase_if(suspects, [&](const Lookalike& each) {
        return !mentions(code, bytes_of(each)) || !can_stop_compiler(each, message);
    });
    const int last = std::min(error.place->line, static_cast<int>(code_lines.size()));
    for (int number = 1; number <= last && !suspects.empty(); ++number) {
        const std::string_view line = code_lines[number - 1];
        const auto offset = [&](const Lookalike& each) {
            const std::string bytes = bytes_of(each);
            return number == last || spoils_name(line, bytes, error.unknown_name)
                       ? line.find(bytes)
                       : std::string_view::npos;
        };
        const Lookalike& first = *std::ranges::min_element(suspects, {}, offset);
        if (offset(first) != std::string_view::npos) {
            const int column = column_at(lines_of(source.text)[number - 1], offset(first));
            return complaint_about(first, {&source, number, column}, code);
        }
    }
    return error;
}

}  // namespace kit2048
