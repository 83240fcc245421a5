#pragma once

#include <string>
#include <string_view>

namespace kit2048 {

// One of the chapters' tables of computed figures, as Markdown.
std::string table_named(std::string_view name);

}  // namespace kit2048
