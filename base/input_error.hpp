#pragma once

#include <stdexcept>

#include "base/sentence.hpp"

namespace kit2048 {

// A failure that the kit can explain to its user.
class Error : public std::runtime_error {
public:
    explicit Error(const Sentence& sentence)
        : runtime_error(in_words(sentence)), sentence_(sentence) {}
    explicit Error(const char* verbatim) : Error(std::string(verbatim)) {}

    const Sentence& sentence() const { return sentence_; }

private:
    Sentence sentence_;
};

// Something that the user gave us cannot be used. Any other exception is the kit's own failure.
class InputError : public Error {
public:
    using Error::Error;
};

// An Error's own sentence, and for any other exception what it says.
inline Sentence sentence_of(const std::exception& exception) {
    const auto* const error = dynamic_cast<const Error*>(&exception);
    return error != nullptr ? error->sentence() : std::string(exception.what());
}

}  // namespace kit2048
