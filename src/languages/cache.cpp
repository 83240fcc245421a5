#include "languages/cache.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

// Nothing if there is no folder that can be written.
std::optional<fs::path> cache_folder() {
    const char* const chosen = std::getenv("XDG_CACHE_HOME");
    const char* const home = std::getenv("HOME");
    fs::path folder;
    if (chosen != nullptr && *chosen != '\0') {
        folder = fs::path(chosen) / "kit2048";
    } else if (home != nullptr) {
        folder = fs::path(home) / ".cache/kit2048";
    }
    std::error_code error;
    fs::create_directories(folder, error);
    return access(folder.c_str(), W_OK) == 0 ? std::optional(folder) : std::nullopt;
}

// Of a precompiled header of 100 MB too, for which fingerprint() is too slow.
std::string digest_of(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string block(1 << 16, '\0');
    std::string hashes;
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        hashes += std::to_string(
            std::hash<std::string_view>()(std::string_view(block.data(), stream.gcount())));
    }
    return fingerprint(hashes);
}

// An entry's name ends in the digest of its content. One that is damaged is removed.
std::optional<fs::path> find_entry(const fs::path& folder, const std::string& key) {
    for (const fs::path& entry : entries_of(folder)) {
        if (!entry.filename().string().starts_with(key)) {
            continue;
        }
        std::error_code error;
        if (fs::is_regular_file(entry, error) && entry.filename() == key + "-" + digest_of(entry)) {
            return entry;
        }
        fs::remove(entry, error);
    }
    return std::nullopt;
}

void compile(Sandbox& workshop, const Compilation& compilation) {
    std::vector<std::string> command = compilation.command;
    command.insert(command.end(),
                   {workshop.put("source.cpp", compilation.source), "-o", Sandbox::made("output")});
    run_build_step(workshop, command);
}

void store(const fs::path& file, const fs::path& folder, const std::string& key) {
    const fs::path partial = folder / "partial";
    std::error_code error;  // A full disk only makes the next run slower.
    if (fs::copy_file(file, partial, fs::copy_options::overwrite_existing, error)) {
        fs::permissions(partial, static_cast<fs::perms>(0755), error);
        fs::rename(partial, folder / fmt::format("{}-{}", key, digest_of(file)), error);
    }
    fs::remove(partial, error);
    trim_cache(folder, cache_limit_bytes);
}

}  // namespace

std::string put_compiled(Sandbox& sandbox, const std::string& name,
                         const Compilation& compilation) {
    std::string recipe = identity_of(compilation.command.front()) + '\n' + compilation.source;
    for (const std::string& word : compilation.command) {
        recipe += '\n' + word;
    }
    return put_cached(sandbox, name, recipe,
                      [&](Sandbox& workshop) { compile(workshop, compilation); });
}

std::string put_cached(Sandbox& sandbox, const std::string& name, const std::string& recipe,
                       const std::function<void(Sandbox&)>& make) {
    const std::string key = fingerprint(recipe);
    const std::optional<fs::path> folder = cache_folder();
    const Descriptor lock =
        folder ? lock_file(*folder / "lock", sandbox.cancellation()) : Descriptor();
    if (const auto entry = folder ? find_entry(*folder, key) : std::nullopt) {
        std::error_code error;
        fs::last_write_time(*entry, fs::file_time_type::clock::now(), error);
        return sandbox.put_file(name, *entry);
    }
    Sandbox workshop(Isolation::trusted, sandbox.cancellation());
    make(workshop);
    const fs::path output = workshop.path_of_made("output");
    if (folder) {
        store(output, *folder, key);
    }
    return sandbox.put_file(name, output);
}

void run_build_step(Sandbox& workshop, const std::vector<std::string>& command) {
    const Outcome outcome = workshop.run(
        {.arguments = command,
         .limits = {.milliseconds = 300'000, .memory_mb = 4096, .stack_mb = 64, .file_mb = 1024}});
    if (!outcome.succeeded()) {
        throw Error(say("the kit's own code did not compile:\n{errors}",
                        {{"errors", excerpt(outcome.err, 2000)}}));
    }
}

std::string identity_of(const fs::path& file) {
    return fmt::format("{} {} {}", fs::canonical(file).string(), fs::file_size(file),
                       fs::last_write_time(file).time_since_epoch().count());
}

void trim_cache(const fs::path& folder, std::uintmax_t limit) {
    std::vector<fs::path> entries = entries_of(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        return entry.filename() == "lock" || !fs::is_regular_file(entry);
    });
    std::ranges::sort(entries, std::greater(),
                      [](const fs::path& entry) { return fs::last_write_time(entry); });
    std::uintmax_t total = 0;
    for (const fs::path& entry : entries) {
        total += fs::file_size(entry);
        if (total > limit) {
            fs::remove(entry);
        }
    }
}

}  // namespace kit2048
