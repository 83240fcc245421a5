#pragma once

#include <string>
#include <string_view>

#include "system/files.hpp"

namespace kit2048 {

// For the kit's own Markdown only, since the HTML in it is kept. Headings get the ids that GitHub
// gives them. An image with a .json beside it in `lessons_folder` becomes a <figure> that
// animateFigures() of figures.js can set moving.
std::string markdown_as_html(std::string_view markdown, const fs::path& lessons_folder = {});

}  // namespace kit2048
