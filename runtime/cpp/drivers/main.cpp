// The main function of every exercise. It knows no right answers: the kit compares them outside.
#include <cstdio>
#include <iostream>
#include <sstream>

#include "runtime/cpp/protocol.hpp"

int main() {
    using namespace kit2048;
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // So that prints survive a crash.
    std::ostringstream calls;
    calls << std::cin.rdbuf();
    // Exceptions are not caught: uncaught, their report still shows the student's line.
    for (const Call& call : decode_calls(calls.str())) {
        dprintf(answer_descriptor, "%s", encode_answer(answer_call(call)).c_str());
    }
}
