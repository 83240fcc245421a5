#include "languages/cpp/visual_studio.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {
namespace {

struct Replacement {
    const char* names;
    const char* advice;
    const char* standard = "";  // By default, the name without its _s.
};

constexpr const char* write_standard = phrase("Write {standard} instead.");

const std::vector<Replacement> replacements{
    {"printf_s fprintf_s", write_standard},
    {"scanf_s sscanf_s fscanf_s",
     phrase("Write {standard} instead, and leave out the size that follows each %s or %c.")},
    {"strcpy_s strncpy_s strcat_s strncat_s memcpy_s memmove_s sprintf_s",
     phrase("Write {standard} instead, and leave out the size of the destination.")},
    {"fopen_s", write_standard, "file = fopen(name, mode)"},
    {"freopen_s", write_standard, "freopen(name, mode, stream)"},
    {"gets_s", write_standard, "fgets(text, size, stdin)"},
    {"strtok_s", write_standard, "strtok(text, separators)"},
    {"__int64 _int64", write_standard, "long long"},
    {"__int32", write_standard, "int"},
    {"__max", write_standard, "(a > b ? a : b)"},
    {"__min", write_standard, "(a < b ? a : b)"},
    {"_countof", write_standard, "sizeof a / sizeof a[0]"},
    {"_itoa itoa _itoa_s", write_standard, "sprintf(text, \"%d\", number)"},
    {"_tmain _TCHAR", write_standard, "int main()"},
    {"tchar.h", phrase("Remove this line, and write main for _tmain and char for _TCHAR.")},
    {"stdafx.h pch.h targetver.h sdkddkver.h",
     phrase("Remove this line, and include the standard headers that you use, such as <stdio.h>.")},
    {"conio.h windows.h crtdbg.h intrin.h",
     phrase("Remove this line, and the calls that need it. A program for a judge only reads its "
            "input and prints its answer.")},
    {"_getch getch _getche _kbhit", phrase("Remove the call: nobody presses a key at a judge.")},
};

}  // namespace

Sentence visual_studio_advice(std::string_view name) {
    // Windows ignores the capitals in a file's name.
    const std::string key = name.ends_with(".h") ? lower_case(name) : std::string(name);
    for (const auto& [names, advice, standard] : replacements) {
        if (std::ranges::count(split(names), key) > 0) {
            const std::string instead =
                *standard != '\0' ? standard : key.substr(0, key.size() - 2);
            return joined(
                {say("{name} comes with Visual Studio, and a judge's gcc does not have it.",
                     {{"name", std::string(name)}}),
                 say(advice, {{"standard", instead}})});
        }
    }
    return {};
}

}  // namespace kit2048
