// HTML from mustache templates. A template holds markup only: every word comes in as a Sentence.
#pragma once

#include <variant>

#include "base/sentence.hpp"

namespace kit2048 {

struct Field;

// What the names in a template stand for.
using Fields = std::vector<Field>;

// A section is shown once for each of these.
using Sections = std::vector<Fields>;

struct Field {
    std::string name;
    std::variant<Sentence, bool, Sections> value;  // An empty sentence counts as false.
};

// A section that is shown once, or not at all.
inline Sections shown_if(bool condition, const Fields& fields) {
    return condition ? Sections(1, fields) : Sections();
}

// `name`, like that of a {{>partial}}, is a path under assets/ without ".mustache". A line that
// ends in the tag of a section, a partial or a comment runs on into the next.
std::string html_from(const std::string& name, const Fields& fields);

}  // namespace kit2048
