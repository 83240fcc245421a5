// What a program can reach. Each attempt is aimed at something that the test has set up, and is
// shown to succeed without a sandbox.
#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "support/grading.hpp"
#include "support/isolations.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

Outcome run_python(Sandbox& sandbox, const std::string& code) {
    return sandbox.run({.arguments = {"/usr/bin/python3", "-c", "import os, socket\n" + code}});
}

void check_refused(const std::string& code, const std::vector<Isolation>& isolations) {
    for (const Isolation isolation : isolations) {
        Sandbox sandbox(isolation);
        const Outcome outcome =
            run_python(sandbox, "try:\n  " + code + "\nexcept OSError:\n  print('refused')");
        BOOST_TEST(outcome.out == "refused\n",
                   code << " under " << static_cast<int>(isolation) << ": " << outcome.err);
    }
    Sandbox open(Isolation::limits_only);
    const Outcome outcome = run_python(open, code);
    BOOST_TEST(outcome.succeeded(), code << " fails anyway: " << outcome.err);
}

// A machine with neither sandbox, for the commands that follow `without`.
struct BareShell : Shell {
    const std::string without = "PATH=$PWD/broken:$PATH ./without_landlock kit2048 ";

    BareShell() {
        write_file(folder / "broken/bwrap", "#!/bin/sh\nexit 1\n", 0755);
        BOOST_TEST_REQUIRE(run("chmod a+rx .. . broken; gcc -o without_landlock "
                               "\"$CHECKOUT\"/tests/sandbox/without_landlock.c")
                               .status == 0);
        write("class/a.c", c_move().text);
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(confinement_tests, Shell)

BOOST_AUTO_TEST_CASE(a_file_of_the_jobs_own_user_can_be_neither_read_nor_changed) {
    const std::vector<Isolation> sandboxes = sandboxes_and();
    for (const std::string attempt :
         {"open(f).read()", "os.listdir(os.path.dirname(f))", "open(f, 'a')", "open(f + '2', 'w')",
          "os.truncate(f, 0)", "os.open(f, os.O_RDONLY | os.O_TRUNC)", "os.open(f, 3 | os.O_TRUNC)",
          "os.chmod(f, 0o666)", "os.chown(f, os.getuid(), -1)", "os.utime(f, (1, 1))",
          "os.link(f, 'mine')", "os.symlink(f, 'mine'); open('mine')", "os.rename(f, 'mine')",
          "os.remove(f)"}) {
        // Another submission's folder, which belongs to the user that jobs run as.
        Sandbox other(Isolation::limits_only);
        BOOST_TEST_REQUIRE(run_python(other, "open('../note', 'w').write('x')").succeeded());
        check_refused(fmt::format("f = '{}'; {}", other.path_of_made("note").string(), attempt),
                      sandboxes);
    }
}

BOOST_AUTO_TEST_CASE(a_compiler_sees_no_more_than_a_program) {
    write("secret.h", "int secret;\n");
    BOOST_TEST_REQUIRE(run("chmod -R a+rX ..").status == 0);
    const Source source{"a.c",
                        fmt::format("#include \"{}/secret.h\"\nint main() {{}}", folder.string())};
    for (const Isolation isolation : sandboxes_and({Isolation::limits_only})) {
        const Result result = graded(source, "boj12100", {.isolation = isolation});
        BOOST_TEST((result.verdict == Verdict::compile_error) == is_sandbox(isolation));
    }
}

BOOST_AUTO_TEST_CASE(no_listener_can_be_reached) {
    const Descriptor on_port(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{
        .sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    socklen_t length = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    BOOST_TEST_REQUIRE((bind(on_port.get(), generic, length) == 0 &&
                        listen(on_port.get(), 4) == 0 &&
                        getsockname(on_port.get(), generic, &length) == 0));
    const std::vector<Isolation> filtered = sandboxes_and({Isolation::seccomp_only});
    check_refused(
        fmt::format("socket.create_connection(('127.0.0.1', {}))", ntohs(address.sin_port)),
        filtered);

    const Descriptor on_name(socket(AF_UNIX, SOCK_DGRAM, 0));
    const std::string name = fingerprint(folder.string());
    sockaddr_un local{.sun_family = AF_UNIX, .sun_path = {}};
    name.copy(&local.sun_path[1], name.size());
    BOOST_TEST_REQUIRE(bind(on_name.get(), reinterpret_cast<sockaddr*>(&local),
                            offsetof(sockaddr_un, sun_path) + 1 + name.size()) == 0);
    for (const std::string maker :
         {"socket(socket.AF_UNIX, socket.SOCK_DGRAM)", "socketpair(type=socket.SOCK_DGRAM)[0]"}) {
        check_refused(fmt::format("socket.{}.sendto(b'x', '\\x00{}')", maker, name), filtered);
    }
}

BOOST_AUTO_TEST_CASE(another_process_can_be_neither_seen_nor_signalled) {
    Sandbox other(Isolation::limits_only);
    const std::string runner = run_python(other, "print(os.getppid(), end='')").out;
    check_refused("open('/proc/" + runner + "/cmdline')", sandboxes_and());
    check_refused("os.kill(" + runner + ", 0)", sandboxes_and({Isolation::seccomp_only}));
}

BOOST_AUTO_TEST_CASE(memory_cannot_be_hidden_in_files) {
    check_refused("os.memfd_create('m')", sandboxes_and({Isolation::seccomp_only}));
    check_refused("import tempfile; tempfile.TemporaryFile(dir='/dev/shm')", sandboxes_and());
    for (const Isolation isolation : sandboxes_and()) {
        for (const std::string file : {"open(str(i), 'wb')", "tempfile.TemporaryFile()"}) {
            Sandbox sandbox(isolation);
            const Outcome outcome = run_python(
                sandbox, "import tempfile, time\nheld = [" + file +
                             " for i in range(20)]\nfor f in held: f.write(bytes(15 << 20))\n"
                             "time.sleep(1)");
            BOOST_TEST(
                (outcome.ending == Ending::output_limit || contains(outcome.err, "No space left")));
        }
    }
}

BOOST_AUTO_TEST_CASE(multiprocessing_works) {
    for (const Isolation isolation : sandboxes_and({Isolation::seccomp_only})) {
        Sandbox sandbox(isolation);
        const Outcome outcome = run_python(sandbox, R"(import multiprocessing as mp
total = mp.Value('i', 0)
def add(number):
    with total.get_lock():
        total.value += number
with mp.Pool(2) as pool:
    pool.map(add, range(100))
print(total.value))");
        BOOST_TEST(outcome.out + outcome.err == "4950\n");
    }
}

BOOST_AUTO_TEST_CASE(a_twin_has_the_same_files_and_can_run_them) {
    for (const Isolation isolation : sandboxes_and()) {
        Sandbox sandbox(isolation);
        sandbox.run(
            {{"/bin/bash", "-c", "mkdir ../in; echo 'echo hello' >../in/a; chmod +x ../in/a"}});
        const std::unique_ptr<Sandbox> twin = sandbox.twin();
        BOOST_TEST_REQUIRE((twin != nullptr));
        BOOST_TEST(twin->run({{"/bin/bash", "-c", "../in/a"}}).out == "hello\n");
    }
}

BOOST_FIXTURE_TEST_CASE(without_a_sandbox_no_command_runs_code_unasked, BareShell) {
    for (const std::string command :
         {"grade class/a.c --problem kattis2048",
          "grade-class class --problem kattis2048 --out out", "learn --once",
          "learn class/a.c --problem kattis2048", "run", "hint", "experiment"}) {
        const Ran ran = run(without + command);
        BOOST_TEST(ran.status == 3, command);
        BOOST_TEST(contains(ran.err, "--no-sandbox"));
    }
    BOOST_TEST(!has("out/grades.csv"));
    BOOST_TEST(run(without + "list").status == 0);
    run("echo '// Edited.' >>workspace/merge_line.cpp");
    BOOST_TEST(contains(run(without + "solution merge_line").err, "--no-sandbox"));
}

BOOST_FIXTURE_TEST_CASE(the_flag_lets_it_go_on_and_suggested_commands_carry_it, BareShell) {
    const Ran ran = run(without + "grade class/a.c --problem kattis2048 --no-sandbox");
    BOOST_TEST(ran.status == 0);
    BOOST_TEST(contains(ran.err, "without a sandbox"));
    BOOST_TEST(contains(run(without + "learn --once --no-sandbox").out, "--no-sandbox"));
}

BOOST_AUTO_TEST_SUITE_END()
