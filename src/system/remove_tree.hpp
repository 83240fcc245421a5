#pragma once

#include <filesystem>

namespace kit2048 {

// Also removes folders whose permissions were taken away. Follows no link, and never throws.
void remove_tree(const std::filesystem::path& path) noexcept;

}  // namespace kit2048
