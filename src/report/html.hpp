// A Result as HTML, and the page around it.
#pragma once

#include "diagnose/result.hpp"
#include "report/mustache.hpp"

namespace kit2048 {

// For {{>report/list}}, in a section that is not shown if it would be empty.
Sections list_of(const std::vector<Sentence>& sentences);

// For {{>report/counterexample}}: the boards, and the right and the printed output where the
// boards don't show them.
Fields fields_of(const Counterexample& example);

// For {{>report/scene}}.
Fields fields_of(const Scene& scene);

// For {{>report/result}}: all that text_report tells, except for its first line and the seed.
Fields fields_of(const Result& result);

// Self-contained: it loads nothing. `body` is from html_from(), and `script` the kit's own code.
std::string html_page(const Sentence& title, const std::string& body,
                      const std::string& script = "");

}  // namespace kit2048
