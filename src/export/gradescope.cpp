#include "export/gradescope.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>
#include <link.h>
#include <sys/auxv.h>

#include "base/input_error.hpp"
#include "languages/language.hpp"
#include "sandbox/sandbox.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// The loader goes beside the program: run through it, the kit finds its files from there.
int add_library(dl_phdr_info* library, std::size_t /*size*/, void* files) {
    const fs::path path = library->dlpi_name;
    if (path.is_absolute()) {
        const bool is_loader = library->dlpi_addr == getauxval(AT_BASE);
        static_cast<std::vector<PackedFile>*>(files)->push_back(
            {is_loader ? "kit/bin/loader" : "kit/lib/" + path.filename().string(), read_file(path),
             0755});
    }
    return 0;
}

}  // namespace

std::vector<PackedFile> gradescope_autograder(const Assignment& assignment,
                                              const std::vector<std::string>& grade_options,
                                              const std::vector<PackedFile>& assignment_files) {
    const fs::path data = data_folder();
    std::vector<const Language*> needed = assignment.languages;
    if (assignment.problem == nullptr) {
        needed.push_back(&cpp_language());  // For chapter 6's moves, in any track.
    }
    std::string packages = package_list(needed);
    if (std::ranges::count(grade_options, "--assignment") > 0) {
        packages += "jq:/usr/bin/jq\n";  // To read the due date.
    }
    std::vector<PackedFile> files{
        {"setup.sh", read_file(data / "assets/export/setup.sh"), 0755},
        {"run_autograder", read_file(data / "assets/export/run_autograder"), 0755},
        {"options.txt", fmt::format("{}\n", fmt::join(grade_options, "\n"))},
        {"packages.txt", packages},
        {"kit/bin/kit2048", read_file("/proc/self/exe"), 0755},
        {"kit/share/kit2048/files.txt", read_file(data / "files.txt")}};
    for (const std::string name :
         {"kit2048-runner", shm_library_name, "libkit2048_basics.a", "libkit2048_catalogue.a"}) {
        files.push_back(
            {"kit/lib/kit2048/" + name, read_file(runner_program().replace_filename(name)), 0755});
    }
    files.insert(files.end(), assignment_files.begin(), assignment_files.end());
    dl_iterate_phdr(add_library, &files);
    for (const std::string& file : shipped_files()) {
        files.push_back({"kit/share/kit2048/" + file, read_file(data / file)});
    }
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
