#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace kit2048 {

// Markdown as text for a terminal, wrapped at its width. `draw` gives the text that stands for an
// image. What is folded in <details> goes to the very end, under its summary.
std::string markdown_as_text(std::string_view markdown,
                             const std::function<std::string(const std::string& image)>& draw,
                             bool colour);

}  // namespace kit2048
