// Jupyter notebooks, as the programs that their code cells make.
#pragma once

#include "languages/source.hpp"

namespace kit2048 {

// Pictures among its outputs make a notebook much larger than its code.
inline constexpr std::size_t largest_notebook_bytes = 16 << 20;

// hw.ipynb, and what a browser or an editor makes of that name, such as hw.ipynb.json.
bool has_notebook_name(const std::string& name);

// By its text under any name, and by the ending .ipynb whatever its text. It may be damaged.
bool is_notebook(const Source& file);

// The code cells of hw.ipynb as hw.py, and then each file that a %%writefile cell holds. A cell
// keeps its lines, and a comment stands between two cells. Throws an InputError with the cause
// alone if the notebook is damaged, is not in Python, or has no code.
std::vector<Source> sources_in_notebook(const Source& notebook);

// A notebook whose one cell shows the text as it is.
std::string notebook_showing(const std::string& text);

}  // namespace kit2048
