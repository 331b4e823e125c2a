/* Each case runs in an empty folder of its own. */
#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/new_file.h"
#include "unit.h"

static struct message message;
static mode_t kind_that_cannot_sync;
static bool lacks_noreplace;

/* These two functions replace the C library's, to act as a pulled stick and a stick under FUSE. */
int fsync(int fd)
{
    struct stat status;
    errno = EIO;
    return fstat(fd, &status) == 0 && (status.st_mode & S_IFMT) != kind_that_cannot_sync ? 0 : -1;
}

int renameat2(int oldfd, const char *old, int newfd, const char *new, unsigned flags)
{
    errno = EINVAL;
    return lacks_noreplace ? -1 : (int)syscall(SYS_renameat2, oldfd, old, newfd, new, flags);
}

static int enter_empty_folder(void **state)
{
    (void)state;
    char name[] = "new-file-XXXXXX";
    kind_that_cannot_sync = 0;
    lacks_noreplace = false;
    return mkdtemp(name) ? chdir(name) : -1;
}

static int is_listed(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static void assert_files(const char *expected)
{
    struct dirent **entries;
    struct phrase names = {""};
    int count = scandir(".", &entries, is_listed, alphasort);
    for (int i = 0; i < count; i++) {
        phrase_append(&names, "%s%s", i ? " " : "", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    assert_string_equal(names.text, expected);
}

static void assert_holds(const char *path, const char *expected)
{
    char text[32] = "";
    FILE *file = fopen(path, "re");
    if (file) {
        assert_int_equal(fread(text, 1, sizeof text - 1, file), strlen(expected));
        fclose(file);
    }
    assert_string_equal(text, expected);
}

static bool put(const char *path, const char *text)
{
    return new_file_write(path, text, strlen(text), &message);
}

TEST(a_file_is_never_replaced_nor_a_link_followed)
{
    assert_true(put("a", "first"));
    assert_false(put("a", "second"));
    assert_int_equal(message.words, STRING_FILE_EXISTS);
    assert_holds("a", "first");
    assert_int_equal(symlink("elsewhere", "link"), 0);
    assert_false(put("link", "text"));
    assert_files("a link");
}

TEST(the_first_to_finish_keeps_the_name)
{
    for (int fuse = 0; fuse <= 1; fuse++) {
        lacks_noreplace = fuse;
        struct new_file slow;
        assert_true(new_file_begin(&slow, "a", &message));
        assert_files("a.part1");
        assert_true(put("a", "quick"));
        assert_false(new_file_finish(&slow, &message));
        assert_int_equal(message.words, STRING_FILE_EXISTS);
        assert_holds("a", "quick");
        assert_files("a");
        unlink("a");
    }
}

TEST(a_file_that_did_not_reach_the_disk_is_not_left)
{
    const mode_t kinds[] = {S_IFREG, S_IFDIR};
    for (int i = 0; i < LENGTH(kinds); i++) {
        kind_that_cannot_sync = kinds[i];
        assert_false(put("a", "text"));
        assert_string_equal(message.second.text, strerror(EIO));
        assert_files("");
    }
}

TEST(a_write_that_is_cut_short_leaves_nothing)
{
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bool written = put("a", "more than four bytes");
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_string_equal(message.second.text, strerror(EFBIG));
    assert_files("");
}

TEST(a_bad_path_names_its_cause)
{
    assert_false(put("nowhere/a", "text"));
    assert_string_equal(message.first.text, "a");
    assert_string_equal(message.second.text, strerror(ENOENT));
    char path[PATH_MAX + 10] = "";
    memset(path, 'a', sizeof path - 1);
    assert_false(put(path, "text"));
    assert_string_equal(message.second.text, strerror(ENAMETOOLONG));
    assert_files("");
}

TEST(a_free_name_is_free_with_every_ending_and_fits_a_stick)
{
    const char *const endings[] = {"csv", "xlsx", NULL};
    char path[PATH_MAX];
    assert_true(put("r-1.csv", "") && put("r-2.xlsx", "") && put("r-3.pdf", ""));
    new_file_free_name(path, ".", "r", endings);
    assert_string_equal(path, "./r-3");
    new_file_free_name(path, ".", "../三(2)班:\\*?\"<>|\n\xff", endings);
    assert_string_equal(path, "./_._三(2)班__________-1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_file_is_never_replaced_nor_a_link_followed, enter_empty_folder),
        cmocka_unit_test_setup(the_first_to_finish_keeps_the_name, enter_empty_folder),
        cmocka_unit_test_setup(a_file_that_did_not_reach_the_disk_is_not_left, enter_empty_folder),
        cmocka_unit_test_setup(a_write_that_is_cut_short_leaves_nothing, enter_empty_folder),
        cmocka_unit_test_setup(a_bad_path_names_its_cause, enter_empty_folder),
        cmocka_unit_test_setup(a_free_name_is_free_with_every_ending_and_fits_a_stick,
                               enter_empty_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
