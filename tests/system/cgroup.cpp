#include "system/cgroup.hpp"

#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(cgroup_tests, Shell)

BOOST_AUTO_TEST_CASE(the_tightest_group_above_counts_in_version_2) {
    write("a/b/cpu.max", "max 100000\n");
    write("a/b/memory.max", "max\n");
    BOOST_TEST(jobs_within_cgroups("0::/a/b\n", folder) > 1000);
    write("a/cpu.max", "400000 100000\n");
    BOOST_TEST(jobs_within_cgroups("0::/a/b\n", folder) == 4);
    write("a/b/memory.max", "3221225472\n");
    BOOST_TEST(jobs_within_cgroups("0::/a/b\n", folder) == 3);
}

BOOST_AUTO_TEST_CASE(a_container_sees_its_own_group_at_the_top_in_version_1) {
    const std::string memberships = "4:memory:/docker/a\n2:cpu,cpuacct:/docker/a\n";
    write("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    write("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    write("memory/memory.limit_in_bytes", "6442450944\n");
    BOOST_TEST(jobs_within_cgroups(memberships, folder) == 6);
    write("cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    BOOST_TEST(jobs_within_cgroups(memberships, folder) == 1);
}

BOOST_AUTO_TEST_SUITE_END()
