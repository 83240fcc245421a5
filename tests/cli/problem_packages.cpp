#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(problem_packages_tests, Shell)

BOOST_AUTO_TEST_CASE(domjudge_finds_the_statement_and_the_limits_at_the_root_of_its_zip) {
    const std::string command = "kit2048 export domjudge --problem boj12208 --out a.zip";
    const std::string unpack = " && python3 -m zipfile -e a.zip .";
    BOOST_TEST_REQUIRE(run(command + unpack).status == 0);
    BOOST_TEST(read("domjudge-problem.ini") == "timelimit = 3\n");
    const std::string page = read("problem.html");
    BOOST_TEST(contains(page, "<h1>Super 2048 on small boards</h1>\n<p>A square board"));
    BOOST_TEST(contains(page, "<code>Case #1:\n4 4 0 0\n"));

    BOOST_TEST(contains(run(command).err, "is there already"));
    BOOST_TEST(run(command + " --force --time-limit 1.5 --memory-limit 256" + unpack).status == 0);
    BOOST_TEST(read("domjudge-problem.ini") == "timelimit = 1.5\n");
    BOOST_TEST(contains(read("problem.yaml"), "memory: 256\n"));
}

BOOST_AUTO_TEST_CASE(a_zip_holds_what_the_folder_would) {
    for (const std::string what : {"kattis --problem boj12208 --seed 7", "book"}) {
        const Ran ran =
            run(fmt::format("set -e; rm -rf a b; kit2048 export {0} --out a; kit2048 export {0} "
                            "--out b.zip --force; python3 -m zipfile -e b.zip b; diff -r a b",
                            what));
        BOOST_TEST(ran.status == 0, ran.out << ran.err);
    }
}

BOOST_AUTO_TEST_CASE(the_uuid_follows_from_the_problem_and_the_seed) {
    run("kit2048 export kattis --problem boj12208 --seed 7 --out a");
    BOOST_TEST(contains(read("a/problem.yaml"), "\nuuid: c4f02e3d-5327-5a17-a067-513f1cc9f10f\n"));
}

BOOST_AUTO_TEST_SUITE_END()
