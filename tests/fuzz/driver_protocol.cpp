// Whatever is decoded survives being encoded and decoded again.
#include "fuzz.hpp"
#include "runtime/cpp/protocol.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    for (const Call& call : decode_calls(bytes)) {
        require(decode_calls(encode_call(call)) == std::vector{call});
    }
    for (const Answer& answer : decode_answers(bytes)) {
        require(decode_answers(encode_answer(answer)) == std::vector<Answer>{answer});
    }
}
