#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// Prints how many of the package's inputs a program gets right, and how many it crashes on.
constexpr std::string_view judge = R"(
g++ -std=c++20 -O1 "$1" -o program || exit
right=0 wrong=0 crashed=0
for input in package/data/*/*.in; do
    if ! timeout 60 ./program <"$input" >output; then ((++crashed))
    elif cmp -s output "${input%.in}.ans"; then ((++right))
    else ((++wrong)); fi
done
echo "right $((right > 0)), wrong $((wrong > 0)), crashed $crashed"
)";

void check_package(const Shell& shell, const std::string& id) {
    BOOST_TEST_REQUIRE(
        shell.run("kit2048 export kattis --problem " + id + " --out package").status == 0);
    shell.write("judge", judge);
    BOOST_TEST(shell.run("bash judge package/submissions/accepted/textbook.cpp").out ==
               "right 1, wrong 0, crashed 0\n");
    for (const fs::path& program : entries_of(shell.folder / "package/submissions/wrong_answer")) {
        const Ran ran =
            shell.run("bash judge package/submissions/wrong_answer/" + program.filename().string());
        BOOST_TEST(contains(ran.out + ran.err + program.filename().string(), "wrong 1, crashed 0"));
    }
    const Ran validated =
        shell.run(R"(g++ -std=c++20 package/input_validators/validate.cpp -o validate
        for input in package/data/*/*.in; do ./validate <"$input"; echo $?; done | sort -u
        for edit in '$a junk' '1s/$/ /' '1s/^/0/' 1G; do sed "$edit" package/data/sample/1.in | ./validate; echo $?; done)");
    BOOST_TEST(validated.out == "42\n43\n43\n43\n43\n");
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(kattis_tests, Shell)

BOOST_AUTO_TEST_CASE(the_programs_of_a_search_package_get_their_verdicts) {
    check_package(*this, "boj12100");
}

BOOST_AUTO_TEST_CASE(the_programs_of_a_move_package_get_their_verdicts) {
    check_package(*this, "super2048");
}

BOOST_AUTO_TEST_SUITE_END()
