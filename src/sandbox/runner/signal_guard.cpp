#include "sandbox/runner/signal_guard.hpp"

#include <cerrno>
#include <cstdlib>
#include <future>
#include <thread>

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "sandbox/runner/call_filter.hpp"
#include "sandbox/runner/descendants.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {
namespace {

// 0 is the sender's own group, and a negative number is the group of that process.
bool stays_inside(const seccomp_notif& call) {
    const long long target = static_cast<pid_t>(call.data.args[0]);
    return static_cast<pid_t>(call.pid) == getpid() || target == 0 ||
           is_descendant(static_cast<pid_t>(std::abs(target)));
}

void answer_calls(std::future<int> loaded) {
    const Descriptor listener(loaded.get());
    while (true) {
        seccomp_notif call{};
        if (ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
            if (errno == ENOENT || errno == EINTR) {
                continue;  // The sender has died meanwhile.
            }
            return;  // Without a listener, every signal is refused.
        }
        seccomp_notif_resp answer{.id = call.id, .val = 0, .error = 0, .flags = 0};
        if (stays_inside(call)) {
            answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
        } else {
            answer.error = -ESRCH;  // As under bubblewrap, where no other process can be seen.
        }
        ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
    }
}

}  // namespace

bool guard_signals() {
    constexpr unsigned level_with_listeners = 6;
    if (seccomp_api_get() < level_with_listeners) {
        return false;
    }
    CallFilter filter(SCMP_ACT_ALLOW);
    filter.add(SCMP_ACT_NOTIFY, "kill");
    filter.add(SCMP_ACT_NOTIFY, "tgkill");
    // The thread starts first, so that no filter binds it.
    std::promise<int> loaded;
    std::thread(answer_calls, loaded.get_future()).detach();
    const int listener = filter.load() ? filter.listener() : -1;
    loaded.set_value(listener);
    return listener >= 0;
}

}  // namespace kit2048
