#include "sandbox/installation.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/text.hpp"
#include "sandbox/system_places.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

constexpr int most_hops = 8;

bool holds_path(const fs::path& folder, const fs::path& path) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// The one that a script's first line names, by itself or through env.
std::optional<fs::path> interpreter_of(const fs::path& program) {
    std::string start(200, '\0');
    std::ifstream(program).read(start.data(), std::ssize(start));
    const std::string line = start.substr(0, start.find('\n'));
    std::vector<std::string_view> words = split(line, "#! ");
    std::erase_if(words, [](std::string_view word) {
        return word.ends_with("/env") || word.starts_with('-');
    });
    if (!line.starts_with("#!") || words.empty()) {
        return std::nullopt;
    }
    return words.front().starts_with('/') ? words.front()
                                          : find_on_path(std::string(words.front()));
}

struct Gathering {
    std::vector<fs::path> secrets;
    std::set<fs::path> places{};

    bool is_safe(const fs::path& folder) const {
        std::error_code error;
        const fs::path real = fs::weakly_canonical(folder, error);
        return std::ranges::none_of(
            secrets, [&](const fs::path& secret) { return holds_path(real, secret); });
    }

    void add_entries(const fs::path& folder,
                     const std::function<bool(const std::string&)>& is_wanted) {
        std::error_code error;
        for (const fs::path& path : fs::directory_iterator(folder, error)) {
            const std::string name = path.filename();
            if (is_wanted(name) && name.find("kit2048") == std::string::npos && is_safe(path)) {
                places.insert(path);
            }
        }
    }

    void add_around(const fs::path& file) {
        const fs::path folder = file.parent_path();
        const bool is_in_bin = folder.filename() == "bin" || folder.filename() == "shims";
        const fs::path prefix = is_in_bin ? folder.parent_path() : folder;
        const bool is_shared = prefix == "/usr" || prefix == "/usr/local" || prefix == "/opt" ||
                               prefix == "/tmp" || prefix.filename() == ".local" ||
                               !is_safe(prefix);
        places.insert(is_shared ? file : prefix);
        // "perl5.36" keeps its files in share/perl and share/perl5.
        const std::string name = file.filename();
        const auto is_its_own =
            [stem = name.substr(0, name.find_first_of("0123456789.-"))](const std::string& entry) {
                return stem.size() > 1 && entry.starts_with(stem);
            };
        if (is_shared && is_in_bin) {
            add_entries(prefix / "share", is_its_own);
            add_entries("/etc", [&](const std::string& entry) {
                return prefix == "/usr" && is_its_own(entry);
            });
            for (const char* libraries : {"lib", "lib64", "libexec"}) {
                add_entries(prefix / libraries, [](const std::string&) { return true; });
            }
        }
    }

    void add_program(fs::path file, int hops) {
        std::error_code error;
        for (; hops < most_hops; ++hops) {
            file = fs::weakly_canonical(file.parent_path(), error) / file.filename();
            add_around(file);
            if (!fs::is_symlink(file, error)) {
                break;
            }
            file = file.parent_path() / fs::read_symlink(file, error);
        }
        if (const auto interpreter = hops < most_hops ? interpreter_of(file) : std::nullopt) {
            add_program(*interpreter, hops + 1);
        }
    }
};

}  // namespace

std::vector<fs::path> installation_of(const fs::path& program,
                                      const std::vector<fs::path>& secrets) {
    Gathering gathering{secrets};
    const char* const home = std::getenv("HOME");
    gathering.secrets.insert(
        gathering.secrets.end(),
        {home != nullptr ? home : "/", install_prefix(), data_folder() / "reference"});
    for (fs::path& secret : gathering.secrets) {
        secret = fs::weakly_canonical(fs::absolute(secret));
    }
    gathering.add_program(fs::absolute(program), 0);
    std::vector<fs::path> seen = shown_places();
    const std::size_t usual = seen.size();
    for (const fs::path& place : gathering.places) {  // A folder comes before what it holds.
        if (std::ranges::none_of(
                seen, [&](const fs::path& folder) { return holds_path(folder, place); })) {
            seen.push_back(place);
        }
    }
    return {seen.begin() + static_cast<long>(usual), seen.end()};
}

}  // namespace kit2048
