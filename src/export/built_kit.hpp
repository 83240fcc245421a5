// This very kit, with its libraries, so that it runs on any Linux of the same processor.
#pragma once

#include "system/archive.hpp"

namespace kit2048 {

// In `folder`, where bin/kit2048 starts it.
std::vector<PackedFile> built_kit(const fs::path& folder);

}  // namespace kit2048
