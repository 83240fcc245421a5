#pragma once

#include <string>

namespace kit2048 {

// The first sheet of an Excel workbook, a line for each row. Throws an InputError that names
// `file`.
std::string xlsx_as_csv(const std::string& bytes, const std::string& file);

}  // namespace kit2048
