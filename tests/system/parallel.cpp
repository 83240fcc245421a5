#include "system/parallel.hpp"

#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(parallel_tests)

BOOST_AUTO_TEST_CASE(every_index_is_worked_on_once) {
    std::vector<int> times(1000);
    in_parallel(times.size(), 3, [&](std::size_t index, int) { ++times[index]; });
    BOOST_TEST(std::ranges::count(times, 1) == 1000);
}

BOOST_AUTO_TEST_CASE(a_workers_exception_reaches_the_caller) {
    BOOST_TEST(error_from([] {
                   in_parallel(9, 3, [](std::size_t, int) { throw InputError("no"); });
               }) == "no");
}

BOOST_AUTO_TEST_SUITE_END()
