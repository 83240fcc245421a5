#include "languages/language.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

// A copy of the launcher over an empty tree, with stand-ins for the tools that it calls.
struct Checkout : Shell {
    Checkout() {
        run("mkdir -p kit/{base,reference,generator,runtime,src/cli}; "
            "touch kit/CMakeLists.txt; "
            "cp -r \"$CHECKOUT\"/{kit2048,tools} kit; "
            "cp \"$CHECKOUT\"/src/cli/commands.txt kit/src/cli");
        write_file(folder / "tools/sudo", "#!/bin/sh\nexec \"$@\"\n", 0755);
        write_file(folder / "tools/apt-get", "#!/bin/sh\necho apt-get \"$@\"\n", 0755);
        write_file(
            folder / "tools/cmake",
            "#!/bin/sh\necho cmake $6; mkdir -p kit/build/bin; cp /bin/echo kit/build/bin/$6\n",
            0755);
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(launcher_tests, Checkout)

BOOST_AUTO_TEST_CASE(it_builds_on_stderr_and_only_when_a_source_changed) {
    const std::string launch = "PATH=$PWD/tools:$PATH kit/kit2048 'two words'";
    const Ran first = run(launch);
    BOOST_TEST(first.out == "two words\n");
    BOOST_TEST(contains(first.err, "cmake"));
    BOOST_TEST(run(launch).err == "");
    write("kit/src/new.cpp", "");
    BOOST_TEST(contains(run(launch).err, "cmake"));
}

BOOST_AUTO_TEST_CASE(it_speaks_korean_before_the_kit_is_built) {
    BOOST_TEST(
        contains(run("PATH=$PWD/tools:$PATH kit/kit2048 learn --lang ko").err, "빌드합니다"));
    BOOST_TEST(
        contains(run("PATH=$PWD/tools:$PATH KIT2048_LANG=ko kit/kit2048 web").err, "빌드합니다"));
    BOOST_TEST(contains(
        run("PATH=$PWD/tools:$PATH KIT2048_LANG=ko kit/kit2048 grade --lang=en").err, "building"));
}

BOOST_AUTO_TEST_CASE(it_installs_just_what_is_missing_and_says_so) {
    const Ran ran =
        run("source kit/tools/setup.sh; PATH=$PWD/tools:$PATH; require_packages bash:/bin/bash "
            "absent:/no/such/file");
    BOOST_TEST(contains(ran.err, "installing absent\n"));
    BOOST_TEST(contains(ran.err, "--no-install-recommends absent\n"));
}

BOOST_AUTO_TEST_CASE(the_course_waits_only_for_its_own_program) {
    BOOST_TEST(
        contains(run("PATH=$PWD/tools:$PATH kit/kit2048 learn").err, "cmake kit2048-learn\n"));
    BOOST_TEST(!has("kit/build/bin/kit2048"));
}

BOOST_AUTO_TEST_CASE(a_language_is_installed_only_when_it_is_needed_and_missing) {
    setenv("KIT2048_INSTALLER", (folder / "installer").c_str(), 1);
    write_file(folder / "installer", "#!/bin/sh\necho \"$@\" >>\"$0.log\"\n", 0755);
    BOOST_TEST(path_of({"g++", "g++"}) == "/usr/bin/g++");
    for (int time = 0; time < 2; ++time) {
        BOOST_CHECK_THROW(path_of({"absentc", "absent"}), std::runtime_error);
    }
    BOOST_TEST(read("installer.log") == "absent:/usr/bin/absentc\n");
    BOOST_TEST(contains(run("PATH=$PWD/tools:$PATH kit/tools/install $(cat installer.log)").err,
                        "installing absent"));
}

BOOST_AUTO_TEST_CASE(without_apt_it_lists_what_is_missing_and_stops) {
    const Ran ran =
        run("source kit/tools/setup.sh; PATH=/nowhere; require_packages one:/no/one two:/no/two");
    BOOST_TEST(ran.status == 3);
    BOOST_TEST(contains(ran.err, "missing: one two"));
}

BOOST_AUTO_TEST_CASE(on_a_release_that_is_too_old_it_says_so_and_installs_nothing) {
    const auto install_on = [&](const std::string& release) {
        write("os-release", release);
        return run(
            "set -euo pipefail; source kit/tools/setup.sh; PATH=$PWD/tools:$PATH; "
            "os_release=./os-release; require_packages absent:/no/such/file");
    };
    for (const auto& [release, name] :
         {std::pair{"ID=ubuntu\nVERSION_ID=\"22.04\"", "Ubuntu 22.04"},
          std::pair{"ID=debian\nVERSION_ID=\"11\"", "Debian 11"}}) {
        const Ran ran = install_on(release);
        BOOST_TEST(ran.status == 3);
        BOOST_TEST(contains(ran.err, std::string(name) + ", is too old"));
        BOOST_TEST(!contains(ran.err, "apt-get"));
    }
    for (const char* release : {"ID=ubuntu\nVERSION_ID=\"24.04\"", "ID=debian\nVERSION_ID=\"12\"",
                                "ID=debian", "ID=kali\nVERSION_ID=1", ""}) {
        BOOST_TEST(contains(install_on(release).err, "--no-install-recommends absent\n"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
