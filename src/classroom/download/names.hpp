// Names and ids, in the form in which two spellings of one compare equal.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kit2048 {

using Words = std::vector<std::string>;

bool is_number(std::string_view text);

// Each run of letters or of digits, without case, accents or leading zeros.
Words words_of(std::string_view text);

std::string run_together(std::span<const std::string> words, std::string_view between = "");

// Run together as Canvas does, once for each word that may come first.
Words orders_of(Words name);

}  // namespace kit2048
