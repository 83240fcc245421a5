// What every test file includes.
#pragma once

#include <algorithm>
#include <sstream>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "generator/rapidcheck.hpp"

// It needs Boost.Test and RapidCheck to be included first.
#include <rapidcheck/boost_test.h>

namespace kit2048 {

// For BOOST_TEST: a failure shows the whole text.
inline boost::test_tools::predicate_result contains(std::string_view text, std::string_view part) {
    boost::test_tools::predicate_result result(text.find(part) != std::string_view::npos);
    result.message() << "looked for \"" << part << "\" in:\n" << excerpt(text, 3000);
    return result;
}

// The message of the InputError that `action` throws.
inline std::string error_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

// As PowerShell saves ASCII text.
inline std::string as_utf16(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : replace_all(std::string(text), "\n", "\r\n")) {
        bytes += {letter, '\0'};
    }
    return bytes;
}

}  // namespace kit2048
