// A Result as HTML, and the page around it.
#pragma once

#include "diagnose/result.hpp"

namespace kit2048 {

// Safe between tags, and in an attribute between double quotes.
std::string html_escaped(std::string_view text);

std::string html_of(const std::vector<Picture>& pictures);

// The boards, and the right and the printed output where the boards don't show them.
std::string html_of(const Counterexample& example);

// All that text_report tells, except for its first line and the seed.
std::string html_of(const Result& result);

// Self-contained: it loads nothing. `title` is text; `body` and `script` are the kit's own code.
std::string html_page(const std::string& title, const std::string& body,
                      const std::string& script = "");

}  // namespace kit2048
