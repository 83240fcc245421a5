// The first line names a call of the site, and the rest is its body. The worst that may come of it
// is a refusal.
#include "fuzz.hpp"
#include "tutor/settings.hpp"
#include "web/calls.hpp"
#include "web/files.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    static const ScratchFolder scratch;
    static Site site{{scratch.path(), {.isolation = Isolation::bubblewrap}}};
    if (!is_taken(site.workspace.own_folder())) {
        choose_track(site.workspace, cpp_track());
    }
    const std::string call = bytes.substr(0, bytes.find('\n'));
    served_file(call);
    if (call != "run" && call != "play") {  // Those would run what the fuzzer wrote.
        const Reply reply = reply_to(site, call, bytes.substr(call.size()));
        require(reply.status == 200 || (reply.status < 500 && reply.body.contains("error")));
    }
}
