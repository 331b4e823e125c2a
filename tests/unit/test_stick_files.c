#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "jobs/stick_files.h"
#include "schoolroom.h"
#include "unit.h"

static struct found_files found;

/* The folders that lead to the file are made too. */
static void add(const char *name)
{
    char path[PATH_MAX];
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(path, sizeof path, "%.*s", (int)(slash - name), name);
        mkdir(path, 0700);
    }
    assert_int_equal(close(creat(name, 0600)), 0);
}

#define ADD(...)                                                                            \
    for (const char *const *name = (const char *const[]){__VA_ARGS__, NULL}; *name; name++) \
    add(*name)

static void find(enum file_kind kind)
{
    struct message message;
    assert_true(stick_files_find(".", kind, &found, &message));
}

static void check_found(enum file_kind kind, const char *expected)
{
    find(kind);
    struct phrase all = {0};
    for (int i = 0; i < found.count; i++)
        phrase_append(&all, "%s%s", i ? " " : "", found.paths[i]);
    assert_string_equal(all.text, expected);
}

TEST(files_are_known_by_their_endings_in_any_case)
{
    ADD("a.csv", "b.TSV", "c.Txt", "d.xlsx", "e.XLS", "名单.et", "f.pdf", "csv", "g.csv.bak", "h.",
        "i.make24", "J.MAKE24", "k.csv/l.doc");
    check_found(FILE_CLASS_LIST, "a.csv b.TSV c.Txt d.xlsx e.XLS 名单.et");
    check_found(FILE_BACKUP, "J.MAKE24 i.make24");
    assert_false(found.has_more);
}

TEST(what_a_computer_leaves_behind_is_skipped)
{
    ADD("list.xlsx", "._list.xlsx", "~$list.xlsx", ".~list.xlsx", ".Trashes/old.csv",
        "System Volume Information/a.txt", "$Recycle.Bin/b.csv", "__MACOSX/c.csv");
    check_found(FILE_CLASS_LIST, "list.xlsx");
}

TEST(its_own_reports_are_skipped_but_not_its_backups)
{
    ADD(OWN_FILE_PREFIX "3A-1.csv", "MAKE24-1.CSV", OWN_FILE_PREFIX "1.make24");
    check_found(FILE_CLASS_LIST, "");
    check_found(FILE_BACKUP, OWN_FILE_PREFIX "1.make24");
}

TEST(links_and_pipes_are_skipped)
{
    ADD("real/a.csv");
    assert_int_equal(symlink("real/a.csv", "link.csv") | symlink("real", "linked"), 0);
    assert_int_equal(mkfifo("pipe.csv", 0600), 0);
    check_found(FILE_CLASS_LIST, "real/a.csv");
}

TEST(the_shallowest_come_first_and_numbers_count_up)
{
    ADD("a/b/c/d/e/deep.csv", "a/b/c/d/4.csv", "b/1.csv", "a/1.csv", "z10.csv", "z2.csv");
    check_found(FILE_CLASS_LIST, "z2.csv z10.csv a/1.csv b/1.csv a/b/c/d/4.csv");
}

TEST(too_many_files_cut_off_the_deepest)
{
    for (int i = 1; i < FOUND_FILE_MAX; i++)
        add(phrase_of("a/%d.csv", i).text);
    ADD("top.csv");
    find(FILE_CLASS_LIST);
    assert_false(found.has_more);
    ADD("a/b/deep.csv");
    find(FILE_CLASS_LIST);
    assert_true(found.has_more);
    assert_int_equal(found.count, FOUND_FILE_MAX);
    assert_string_equal(found.paths[0], "top.csv");
    assert_string_equal(found.paths[FOUND_FILE_MAX - 1], "a/199.csv");
}

TEST(a_stick_full_of_photos_is_not_searched_to_the_end)
{
    ADD("list.csv", "photos/0.jpg", "photos/more/unseen.csv");
    for (int i = 1; i <= FOUND_ENTRY_MAX; i++)
        assert_int_equal(link("photos/0.jpg", phrase_of("photos/%d.jpg", i).text), 0);
    check_found(FILE_CLASS_LIST, "list.csv");
    assert_true(found.has_more);
}

TEST(a_path_that_is_too_long_is_left_out_and_not_cut)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%0250d/%0250d/%0250d/%0250d/%030d.csv", 1, 2, 3, 4, 5);
    add(path);
    check_found(FILE_CLASS_LIST, "");
    assert_true(found.has_more);
}

TEST(a_folder_that_cannot_be_read_is_reported)
{
    struct message message;
    assert_false(stick_files_find("gone", FILE_BACKUP, &found, &message));
    assert_int_equal(message.words, STRING_FILE_NOT_READ);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_in_room(files_are_known_by_their_endings_in_any_case),
        cmocka_unit_test_in_room(what_a_computer_leaves_behind_is_skipped),
        cmocka_unit_test_in_room(its_own_reports_are_skipped_but_not_its_backups),
        cmocka_unit_test_in_room(links_and_pipes_are_skipped),
        cmocka_unit_test_in_room(the_shallowest_come_first_and_numbers_count_up),
        cmocka_unit_test_in_room(too_many_files_cut_off_the_deepest),
        cmocka_unit_test_in_room(a_stick_full_of_photos_is_not_searched_to_the_end),
        cmocka_unit_test_in_room(a_path_that_is_too_long_is_left_out_and_not_cut),
        cmocka_unit_test_in_room(a_folder_that_cannot_be_read_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
