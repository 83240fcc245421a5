// The languages that people hand in, and the kit does not take.
#pragma once

#include <optional>

#include "base/sentence.hpp"
#include "languages/source.hpp"

namespace kit2048 {

// "main.rs is Rust, and the kit takes only ...", if its name or its text shows such a language.
std::optional<Sentence> why_foreign(const Source& source);

}  // namespace kit2048
