// Korean particles, whose form depends on the sound that comes before them.
#pragma once

#include <string>
#include <string_view>

namespace kit2048 {

// `particle` is 이, 은, 을, 과 or 으로, as after a consonant. After Hangul or a number it becomes
// the form that fits. How any other word is read cannot be known, so it gets both, as in 을(를).
std::string particle_after(std::string_view word, std::string_view particle);

}  // namespace kit2048
