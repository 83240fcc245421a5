#include "export/gradescope.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>

#include "base/input_error.hpp"
#include "export/built_kit.hpp"
#include "languages/language.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {

std::vector<PackedFile> gradescope_autograder(const Assignment& assignment,
                                              const std::vector<std::string>& grade_options,
                                              const std::vector<PackedFile>& assignment_files) {
    const fs::path data = data_folder();
    std::string packages = package_list(assignment.languages);
    if (std::ranges::count(grade_options, "--assignment") > 0) {
        packages += "jq:/usr/bin/jq\n";  // To read the due date.
    }
    std::vector<PackedFile> files{
        {"setup.sh", read_file(data / "assets/export/setup.sh"), 0755},
        {"run_autograder", read_file(data / "assets/export/run_autograder"), 0755},
        {"options.txt", fmt::format("{}\n", fmt::join(grade_options, "\n"))},
        {"packages.txt", packages}};
    files.insert(files.end(), assignment_files.begin(), assignment_files.end());
    std::ranges::move(built_kit("kit"), std::back_inserter(files));
    return files;
}

std::vector<PackedFile> packed_together(const std::vector<fs::path>& files,
                                        const std::string& folder) {
    const auto whole = [](const fs::path& file) { return fs::absolute(file).lexically_normal(); };
    fs::path common = files.empty() ? fs::path() : whole(files.front()).parent_path();
    for (const fs::path& file : files) {
        while (*whole(file).lexically_relative(common).begin() == "..") {
            common = common.parent_path();
        }
    }
    std::vector<PackedFile> packed;
    for (const fs::path& file : files) {
        const std::string path = folder / whole(file).lexically_relative(common);
        if (std::ranges::count(packed, path, &PackedFile::path) == 0) {
            packed.push_back({path, read_file(file), 0600});
        }
    }
    return packed;
}

std::optional<Seed> private_seed_in(const fs::path& zip) {
    try {
        for (const Entry& entry : entries_in_archive_file(zip)) {
            if (entry.path_text() != "options.txt") {
                continue;
            }
            std::istringstream options(entry.read(1 << 16));
            std::string flag;
            Seed seed = 0;
            if (options >> flag >> seed && flag == "--seed" && seed != default_seed) {
                return seed;
            }
        }
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace kit2048
