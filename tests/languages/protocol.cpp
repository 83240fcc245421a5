#include "runtime/cpp/protocol.hpp"

#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(protocol_tests)

RC_BOOST_PROP(calls_and_answers_cross_unchanged,
              (const Board& board, Direction direction, const Answer& answer)) {
    const std::vector<Call> calls{{"move", numbers_of({board, direction})}, {"merge_line", answer}};
    RC_ASSERT(case_in(calls[0]) == (Case{board, direction}));
    RC_ASSERT(decode_calls(encode_call(calls[0]) + encode_call(calls[1])) == calls);
    RC_ASSERT(decode_answers(encode_answer(answer)) == std::vector<Answer>{answer});
}

BOOST_AUTO_TEST_CASE(decoding_stops_at_a_damaged_or_unfinished_line) {
    BOOST_TEST(decode_answers(" 2\n 4 x\n 8\n").size() == 1U);
    BOOST_TEST(decode_answers(" 2\n 4").size() == 1U);
    BOOST_CHECK_THROW(case_in({"move", {0, -1, 2, 4}}), std::logic_error);
    BOOST_CHECK_THROW(case_in({"move", {4, -1, 1, 2}}), std::logic_error);
}

BOOST_AUTO_TEST_SUITE_END()
