#pragma once

#include <string>

namespace kit2048 {

// A <figure> for figures.js, with the JSON that it starts from and every word that it shows.
// `image` is the <img> that a reader without scripts sees.
std::string moving_figure(const std::string& start, const std::string& image);

}  // namespace kit2048
