// Loaded into Python, whose multiprocessing keeps its locks and shared memory in /dev/shm. That
// folder belongs to the whole machine, and only a namespace could give a job one of its own. These
// replace the C library's functions, and use the job's folder.
#include <array>
#include <climits>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <dlfcn.h>
#include <fcntl.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

#ifdef __x86_64__
// Their first versions, so that a packed kit's copy loads on a system older than the one that built
// it.
asm(".symver dlsym, dlsym@GLIBC_2.2.5\n.symver sem_init, sem_init@GLIBC_2.2.5");
#endif

namespace {

std::array<char, PATH_MAX> file_for(const char* kind, const char* name) {
    const char* const folder = std::getenv("TMPDIR");
    std::array<char, PATH_MAX> path{};
    std::snprintf(path.data(), path.size(), "%s/.%s.%s", folder != nullptr ? folder : ".", kind,
                  name + std::strspn(name, "/"));
    return path;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved.
extern "C" {

int shm_open(const char* name, int flags, mode_t mode) {
    return open(file_for("shm", name).data(), flags | O_CLOEXEC, mode);
}

int shm_unlink(const char* name) {
    return unlink(file_for("shm", name).data());
}

// Python always creates with O_EXCL, so O_CREAT means that the semaphore is new.
sem_t* sem_open(const char* name, int flags, ...) noexcept {
    const int file = open(file_for("sem", name).data(), flags | O_RDWR | O_CLOEXEC, 0600);
    if (file < 0) {
        return SEM_FAILED;
    }
    void* const memory =
        ftruncate(file, sizeof(sem_t)) == 0
            ? mmap(nullptr, sizeof(sem_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
            : MAP_FAILED;
    close(file);
    if (memory == MAP_FAILED) {
        return SEM_FAILED;
    }
    auto* const semaphore = static_cast<sem_t*>(memory);
    if ((flags & O_CREAT) != 0) {
        std::va_list mode_and_value;
        va_start(mode_and_value, flags);
        va_arg(mode_and_value, mode_t);
        sem_init(semaphore, 1, va_arg(mode_and_value, unsigned));
        va_end(mode_and_value);
    }
    return semaphore;
}

int sem_close(sem_t* semaphore) noexcept {
    return munmap(semaphore, sizeof(sem_t));
}

int sem_unlink(const char* name) noexcept {
    return unlink(file_for("sem", name).data());
}

// Told that /dev/shm is full, Python puts a shared Value or Array in its temporary folder.
int statvfs64(const char* path, struct statvfs64* room) noexcept {
    if (std::strcmp(path, "/dev/shm") == 0) {
        *room = {};
        return 0;
    }
    return reinterpret_cast<decltype(&statvfs64)>(dlsym(RTLD_NEXT, "statvfs64"))(path, room);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
