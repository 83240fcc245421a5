#include "sandbox/system_places.hpp"

#include <string>

namespace kit2048 {
namespace fs = std::filesystem;

std::vector<fs::path> shown_places() {
    // Not all of /usr: share/, local/ and src/ may hold the reference solutions or a user's files.
    // g++ and java are found through /etc/alternatives.
    std::vector<fs::path> places{
        "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64",        "/usr/libexec",
        "/bin",     "/lib",         "/lib64",   "/etc/alternatives", "/etc/ld.so.cache"};
    for (const fs::path& path : fs::directory_iterator("/etc")) {
        const std::string name = path.filename();
        if (name.starts_with("java") || name.starts_with("python")) {
            places.push_back(path);
        }
    }
    return places;
}

std::vector<fs::path> hidden_places() {
    std::vector<fs::path> places{"/usr/bin/kit2048", "/usr/bin/kit2048-web", "/usr/lib/kit2048"};
    std::erase_if(places,
                  [](const fs::path& path) { return !fs::exists(path) || fs::is_symlink(path); });
    return places;
}

}  // namespace kit2048
