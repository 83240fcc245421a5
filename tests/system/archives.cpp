#include <atomic>
#include <thread>

#include "support/shell.hpp"
#include "support/test.hpp"
#include "system/archive.hpp"

using namespace kit2048;

namespace {

constexpr std::size_t megabyte = 1 << 20;

// Each file holds its own name, over and over.
std::vector<PackedFile> numbered_files(int count, std::size_t size = 100) {
    std::vector<PackedFile> files(count);
    for (int number = 0; PackedFile & file : files) {
        file.path = fmt::format("{:04}.c", number++);
        for (file.bytes = file.path; file.bytes.size() < size;) {
            file.bytes += file.bytes;
        }
        file.bytes.resize(size);
    }
    return files;
}

struct Download : Shell {
    std::vector<Entry> entries;

    void open(const std::string& zip) {
        write("class.zip", zip);
        entries = entries_under(folder / "class.zip");
    }

    // From then on, only what was kept can be read: a second pass would find nothing. The size and
    // the date stay, or the reader would notice.
    void wipe() const {
        const fs::path zip = folder / "class.zip";
        const auto size = fs::file_size(zip);
        const auto date = fs::last_write_time(zip);
        fs::resize_file(zip, 0);
        fs::resize_file(zip, size);
        fs::last_write_time(zip, date);
    }

    void read_the_last_and_wipe() const {
        entries.back().read(megabyte);
        wipe();
    }

    // Reads from the last to the first.
    int count_intact(const std::vector<PackedFile>& files) const {
        int intact = 0;
        for (std::size_t index = files.size(); index-- > 0;) {
            error_from(
                [&] { intact += entries.at(index).read(megabyte) == files[index].bytes ? 1 : 0; });
        }
        return intact;
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(archives_tests, Download)

BOOST_AUTO_TEST_CASE(one_pass_serves_every_read) {
    const std::vector<PackedFile> files = numbered_files(3000);
    open(zip_of(files));
    read_the_last_and_wipe();
    BOOST_TEST(count_intact(files) == 3000);
}

BOOST_AUTO_TEST_CASE(threads_read_in_any_order) {
    const std::vector<PackedFile> files = numbered_files(500);
    open(zip_of(files));
    std::atomic<int> intact = 0;
    std::vector<std::jthread> threads;
    for (const std::size_t stride : {1, 7, 123, 499}) {
        threads.emplace_back([&, stride] {
            for (std::size_t step = 0; step < files.size(); ++step) {
                const std::size_t index = step * stride % files.size();
                intact += entries[index].read(megabyte) == files[index].bytes ? 1 : 0;
            }
        });
    }
    threads.clear();
    BOOST_TEST(intact == 2000);
}

BOOST_AUTO_TEST_CASE(a_damaged_or_huge_entry_fails_alone) {
    std::vector<PackedFile> files = numbered_files(5);
    files[3].bytes.assign(2 * megabyte, ' ');
    std::string zip = zip_of(files);
    zip.replace(zip.find("PK\7\10", zip.find("0001.c")) - 12, 12, 12, '\xFF');  // Its packed bytes.
    open(zip);
    BOOST_TEST(contains(error_from([&] { entries[1].read(megabyte); }), "not a readable archive"));
    read_the_last_and_wipe();
    BOOST_CHECK_THROW(entries[3].read(megabyte), TooLarge);
    BOOST_TEST(count_intact(files) == 3);
}

BOOST_AUTO_TEST_CASE(a_header_that_understates_the_size_gains_nothing) {
    std::vector<PackedFile> files = numbered_files(3);
    files[1].bytes.assign(2 * megabyte, ' ');
    open(replace_all(zip_of(files), {"\0\0\x20\0", 4}, {"\x20\0\0\0", 4}));
    BOOST_TEST(count_intact(files) == 2);
    BOOST_CHECK_THROW(entries[1].read(megabyte), InputError);
}

BOOST_AUTO_TEST_CASE(a_bomb_is_kept_only_in_part_and_still_reads_right) {
    const std::vector<PackedFile> files = numbered_files(30, megabyte);
    open(zip_of(files));
    BOOST_TEST(count_intact(files) == 30);
    wipe();
    BOOST_TEST(count_intact(files) < 10);
}

BOOST_AUTO_TEST_CASE(a_new_download_under_the_same_name_swaps_nothing) {
    const std::vector<PackedFile> files = numbered_files(3);
    open(zip_of(files));
    write("class.zip", zip_of({files[2], files[0], files[1]}));
    BOOST_TEST(count_intact(files) == 3);
}

BOOST_AUTO_TEST_CASE(a_download_that_is_written_over_is_not_read_on) {
    open(zip_of(numbered_files(3)));
    fs::resize_file(folder / "class.zip", 0);
    BOOST_CHECK_THROW(entries[0].read(megabyte), Error);
}

BOOST_AUTO_TEST_CASE(a_packed_tar_is_read_like_a_zip) {
    const std::vector<PackedFile> files = numbered_files(3);
    for (const PackedFile& file : files) {
        write(file.path, file.bytes);
    }
    BOOST_TEST_REQUIRE(run("tar czf class.tgz *.c").status == 0);
    entries = entries_under(folder / "class.tgz");
    BOOST_TEST(count_intact(files) == 3);
}

BOOST_AUTO_TEST_SUITE_END()
