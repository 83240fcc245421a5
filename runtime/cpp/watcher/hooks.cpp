// The watcher of C and C++: a shared library, and these are the ways in which a program enters it.
// gcc's -finstrument-functions makes the calls at the start and the end of each function.
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include <sys/auxv.h>
#include <sys/time.h>

#include "runtime/cpp/watcher/heap.hpp"
#include "runtime/cpp/watcher/recorder.hpp"
#include "runtime/cpp/watcher/trace.hpp"

namespace kit2048::watcher {
namespace {

constexpr timeval longest_watch{.tv_sec = 1, .tv_usec = 200'000};

// Null in every thread but the first, and while it is at work, so that it never records itself.
thread_local Recorder* idle_recorder = nullptr;

template <typename Work>
void record(const Work& work) {
    if (Recorder* const recorder = std::exchange(idle_recorder, nullptr)) {
        work(*recorder);
        idle_recorder = recorder;
    }
}

void on_crash(int signal, siginfo_t* /*details*/, void* /*context*/) {
    if (way_out != nullptr) {
        siglongjmp(*way_out, 1);
    }
    finish_trace("");
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_trap(int /*signal*/, siginfo_t* /*details*/, void* context) {
    if (const auto stop = pass_breakpoint(*static_cast<ucontext_t*>(context))) {
        record([&](Recorder& recorder) { recorder.reach_line(*stop); });
    }
}

void on_timer(int /*signal*/, siginfo_t* /*details*/, void* /*context*/) {
    cut_trace();
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action{};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
    sigaction(signal, &action, nullptr);
}

// A library is set up before the program's own globals, and is taken down after them.
[[gnu::constructor]] void start_watching() {
    Request request;
    if (const char* const numbers = std::getenv("KIT2048_WATCH")) {
        std::sscanf(numbers, "%zu %ld %ld", &request.board_size, &request.from, &request.lines);
    }
    static std::array<char, 1 << 18> spare_stack;  // The program's own may have overflowed.
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL}) {
        handle(signal, on_crash);
    }
    handle(SIGTRAP, on_trap);
    handle(SIGPROF, on_timer);
    const auto* const executable = static_cast<const char*>(pointer_to(getauxval(AT_EXECFN)));
    idle_recorder = new Recorder(read_symbols(executable), request);
    start_following_heap();
    const itimerval timer{.it_interval = {}, .it_value = longest_watch};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

[[gnu::destructor]] void stop_watching() {
    finish_trace("end\n");
}

Link& link_of_caller(void* frame) {
    return **static_cast<Link**>(frame);
}

}  // namespace

extern "C" [[gnu::used]] void kit2048_returned(Address result) {
    record([&](Recorder& recorder) { recorder.finish_leaving(result); });
}

// NOLINTBEGIN(bugprone-reserved-identifier): gcc chose the names.
extern "C" [[gnu::visibility("default")]] void __cyg_profile_func_enter(void* function,
                                                                        void* /*caller*/) {
    const Link& link = link_of_caller(__builtin_frame_address(0));
    record([&](Recorder& recorder) { recorder.enter(reinterpret_cast<Address>(function), link); });
}

extern "C" [[gnu::visibility("default")]] void __cyg_profile_func_exit(void* /*function*/,
                                                                       void* /*caller*/) {
    Link& link = link_of_caller(__builtin_frame_address(0));
    const auto code = reinterpret_cast<Address>(__builtin_return_address(0));
    record([&](Recorder& recorder) { recorder.leave(link, code - 1); });
}
// NOLINTEND(bugprone-reserved-identifier)

}  // namespace kit2048::watcher
