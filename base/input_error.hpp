#pragma once

#include <stdexcept>

namespace kit2048 {

// Something that the user gave us cannot be used. Any other exception is the kit's own failure.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace kit2048
