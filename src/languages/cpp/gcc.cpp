#include "languages/cpp/gcc.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {

Flags operator+(Flags first, const Flags& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string cpp_compiler() {
    return path_of(cpp_language().tools.front());
}

Flags sanitizer_flags() {
    return {"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS"};
}

Flags linker_flags() {
    return std::filesystem::exists("/usr/bin/ld.gold") ? Flags{"-fuse-ld=gold"} : Flags{};
}

Job sanitized_job(const std::string& program, Limits limits) {
    limits.memory_mb = 2 * limits.memory_mb + 256;
    return {.arguments = {program},
            .limits = limits,
            .environment = {"ASAN_OPTIONS=symbolize=0:detect_leaks=0:handle_abort=1:malloc_context_"
                            "size=0:quarantine_size_mb=4",
                            "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1"}};
}

Job with_line_numbers(Job job) {
    for (std::string& setting : job.environment) {
        setting = replace_all(setting, "symbolize=0", "symbolize=1");
    }
    return job;
}

}  // namespace kit2048
