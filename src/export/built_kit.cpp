#include "export/built_kit.hpp"

#include <link.h>
#include <sys/auxv.h>

#include "sandbox/sandbox.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// The C library loads these when base/encoding.cpp asks for an encoding. Another release's won't
// do.
void add_encodings(const fs::path& c_library, std::vector<PackedFile>& files) {
    for (const std::string name :
         {"gconv-modules", "gconv-modules.d/gconv-modules-extra.conf", "UHC.so", "libKSC.so",
          "CP1252.so", "ISO8859-1.so", "UTF-16.so"}) {
        if (const fs::path file = c_library.parent_path() / "gconv" / name; fs::exists(file)) {
            files.push_back({"lib/gconv/" + name, read_file(file)});
        }
    }
}

// The loader goes in bin/: run through it, the kit finds its files from there.
int add_library(dl_phdr_info* library, std::size_t /*size*/, void* packed) {
    auto& files = *static_cast<std::vector<PackedFile>*>(packed);
    const fs::path path = library->dlpi_name;
    if (path.is_absolute()) {
        const bool is_loader =
            library->dlpi_addr == getauxval(AT_BASE) || path.filename() == "loader";
        files.push_back(
            {is_loader ? "bin/loader" : "lib/" + path.filename().string(), read_file(path), 0755});
    }
    if (path.filename().string().starts_with("libc.so")) {
        add_encodings(path, files);
    }
    return 0;
}

}  // namespace

std::vector<PackedFile> built_kit(const fs::path& folder) {
    const fs::path data = data_folder();
    // In a kit that was packed like this, the process is the loader's.
    const fs::path packed_program = install_prefix() / "libexec/kit2048";
    std::vector<PackedFile> files{
        {"bin/kit2048", read_file(data / "assets/export/launcher"), 0755},
        {"libexec/kit2048",
         read_file(fs::is_regular_file(packed_program) ? packed_program : "/proc/self/exe"), 0755},
        {"share/kit2048/files.txt", read_file(data / "files.txt")}};
    for (const std::string name : {"kit2048-runner", "kit2048-player", shm_library_name,
                                   "libkit2048_basics.a", "libkit2048_catalogue.a"}) {
        files.push_back(
            {"lib/kit2048/" + name, read_file(runner_program().replace_filename(name)), 0755});
    }
    dl_iterate_phdr(add_library, &files);
    for (const std::string& file : shipped_files()) {
        files.push_back({"share/kit2048/" + file, read_file(data / file)});
    }
    for (PackedFile& file : files) {
        file.path = folder / file.path;
    }
    return files;
}

}  // namespace kit2048
