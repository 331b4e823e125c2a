#include "unit.h"

#include <errno.h>
#include <string.h>

#include "base/message.h"

static struct phrase hands(const char *count)
{
    return string_filled(LANGUAGE_ENGLISH, STRING_HAND_COUNT, count, NULL);
}

TEST(the_number_in_the_blank_chooses_the_plural_form)
{
    assert_string_equal(hands("0").text, "0 hands");
    assert_string_equal(hands("1").text, "1 hand");
    assert_string_equal(hands("21").text, "21 hands");
    assert_string_equal(hands("1–2").text, "1–2 hands");
}

TEST(no_errno_brings_english_into_another_language)
{
    for (int language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        for (int cause = 0; cause <= EHWPOISON; cause++) {
            struct message message;
            message_read_failed(&message, "1", cause);
            assert_null(
                strstr(message_text(&message, (enum language)language).text, strerror(cause)));
            message_write_failed(&message, "1", cause);
            assert_null(
                strstr(message_text(&message, (enum language)language).text, strerror(cause)));
        }
    }
}

TEST(an_errno_with_no_string_is_still_told)
{
    struct message message;
    message_read_failed(&message, "/stick/3A.csv", EPROTO);
    assert_string_equal(message_text(&message, LANGUAGE_ENGLISH).text,
                        "3A.csv could not be read (Protocol error).");
    assert_non_null(strstr(message_text(&message, LANGUAGE_LAST).text, phrase_of_int(EPROTO).text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_number_in_the_blank_chooses_the_plural_form),
        cmocka_unit_test(no_errno_brings_english_into_another_language),
        cmocka_unit_test(an_errno_with_no_string_is_still_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
