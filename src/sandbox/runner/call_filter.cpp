#include "sandbox/runner/call_filter.hpp"

#include <cerrno>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace kit2048 {
namespace {

constexpr const char* always_allowed =
    // Files. The sandbox decides which ones.
    "access chdir chmod close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2 "
    "fadvise64 fchdir fchmod fchmodat fdatasync fstat fstatfs fsync ftruncate getcwd getdents "
    "getdents64 link linkat lseek lstat mkdir mkdirat newfstatat open openat pread64 preadv "
    "preadv2 pwrite64 pwritev pwritev2 read readlink readlinkat readv rename renameat renameat2 "
    "rmdir sendfile stat statfs statx symlink symlinkat umask unlink unlinkat utimensat write "
    "writev "
    // Pipes, and waiting for them.
    "epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_wait eventfd2 getpeername getsockname "
    "getsockopt pipe pipe2 poll ppoll pselect6 recvfrom select sendto shutdown "
    // Memory.
    "brk madvise membarrier mincore mmap mprotect mremap msync munmap "
    // Processes and threads.
    "arch_prctl execve exit exit_group fork futex getcpu getegid geteuid getgid getgroups getpgid "
    "getpgrp getpid getppid getpriority getresgid getresuid getrlimit getrusage getsid gettid "
    "getuid landlock_add_rule landlock_restrict_self personality pidfd_open prctl rseq "
    "sched_get_priority_max sched_get_priority_min sched_getaffinity sched_getparam "
    "sched_getscheduler sched_yield seccomp set_robust_list set_tid_address setpgid setrlimit "
    "setsid vfork wait4 waitid "
    // Signals. The sandbox decides to whom.
    "kill pause restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn "
    "rt_sigsuspend rt_sigtimedwait sigaltstack tgkill "
    // Time, and facts about the machine.
    "alarm clock_getres clock_gettime clock_nanosleep getitimer getrandom gettimeofday nanosleep "
    "setitimer sysinfo time timer_create timer_delete timer_gettime timer_settime times uname";

constexpr scmp_datum_t all_of_an_int = 0xffff'ffff;

scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask = all_of_an_int) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

}  // namespace

CallFilter::CallFilter(std::uint32_t otherwise)
    : context_(seccomp_init(otherwise), seccomp_release) {
    // A call in another processor's numbering would get round every rule.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS));
}

void CallFilter::add(std::uint32_t action, const char* call,
                     std::initializer_list<scmp_arg_cmp> conditions) {
    const int number = seccomp_syscall_resolve_name(call);
    const int result = number < 0 ? 0
                                  : seccomp_rule_add_array(context_.get(), action, number,
                                                           conditions.size(), conditions.begin());
    if (result < 0) {
        throw std::system_error(-result, std::generic_category(), "seccomp");
    }
}

CallFilter needed_calls() {
    CallFilter filter(SCMP_ACT_ERRNO(ENOSYS));
    std::istringstream calls(always_allowed);
    for (std::string call; calls >> call;) {
        filter.add(SCMP_ACT_ALLOW, call.c_str());
    }
    filter.add(SCMP_ACT_ERRNO(EACCES), "socket");
    // One end of a pair for datagrams could still send to any service of the machine.
    constexpr scmp_datum_t socket_type = 0xf;
    filter.add(SCMP_ACT_ALLOW, "socketpair",
               {argument_is(0, AF_UNIX), argument_is(1, SOCK_STREAM, socket_type)});
    // Any other namespace needs this one first.
    filter.add(SCMP_ACT_ALLOW, "clone", {argument_is(0, 0, CLONE_NEWUSER)});
    for (const char* on_itself : {"prlimit64", "sched_setaffinity"}) {
        filter.add(SCMP_ACT_ALLOW, on_itself, {argument_is(0, 0)});
    }
    // Not F_SETOWN, which has the kernel send signals, nor locks, which could hold up the kit.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
        filter.add(SCMP_ACT_ALLOW, "fcntl", {argument_is(1, command)});
    }
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
        filter.add(SCMP_ACT_ALLOW, "ioctl", {argument_is(1, request)});
    }
    return filter;
}

CallFilter calls_beyond_landlock() {
    CallFilter filter(SCMP_ACT_ALLOW);
    const std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);
    for (const char* call : {"chmod", "fchmod", "fchmodat", "utimensat"}) {
        filter.add(refuse, call);
    }
    // Both can empty a file without opening it for writing.
    for (const auto& [call, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        for (const int mode : {O_RDONLY, O_ACCMODE}) {
            filter.add(refuse, call, {argument_is(flags, mode | O_TRUNC, O_ACCMODE | O_TRUNC)});
        }
    }
    return filter;
}

}  // namespace kit2048
