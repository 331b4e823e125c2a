#include "unit.h"

#include <string.h>

#include "base/panel.h"
#include "base/phrase.h"
#include "base/settings_table.h"
#include "base/utf8.h"

TEST(a_quarter_turn_is_clockwise_and_can_be_undone)
{
    struct rect area = {10, 20, 300, 400};
    struct point corner = view_place_point((struct view){area, TURN_90}, (struct point){0, 0});
    assert_int_equal(corner.x, 309);
    assert_int_equal(corner.y, 20);
    for (enum turn turn = TURN_0; turn <= TURN_270; turn++) {
        struct view view = {area, turn};
        struct point back = view_upright_point(view, view_place_point(view, (struct point){7, 31}));
        assert_int_equal(back.x, 7);
        assert_int_equal(back.y, 31);
        assert_true(rect_equal(view_place(view, view_bounds(view)), area));
    }
}

TEST(the_setting_beats_the_hint_which_beats_the_shape)
{
    struct settings settings = settings_default();
    struct panel_report report = {.pixels = {800, 480}};
    assert_int_equal(panel_resolve(&report, &settings).turn, TURN_0);
    report.pixels = (struct size){720, 1280};
    assert_int_equal(panel_resolve(&report, &settings).turn, TURN_90);
    report.has_hint = true;
    report.hint = TURN_270;
    assert_int_equal(panel_resolve(&report, &settings).turn, TURN_270);
    settings.rotate = TURN_0;
    assert_int_equal(panel_resolve(&report, &settings).turn, TURN_0);
}

static float density(struct size pixels, struct size millimetres, float inches)
{
    struct settings settings = settings_default();
    settings.diagonal = inches;
    struct panel_report report = {.pixels = pixels, .millimetres = millimetres};
    return panel_resolve(&report, &settings).pixels_per_mm;
}

TEST(a_panel_is_believed_about_its_size_only_when_that_makes_sense)
{
    struct size pixels = {720, 1280};
    assert_float_equal(density(pixels, (struct size){62, 110}, 0), 11.6, 0.1);
    assert_float_equal(density(pixels, (struct size){62, 110}, 10), 5.8, 0.1);
    struct size lies[] = {{0, 0}, {9, 16}, {720, 1280}, {110, 62}};
    for (int i = 0; i < LENGTH(lies); i++)
        assert_float_equal(density(pixels, lies[i], 0), 8.26, 0.01);
}

TEST(text_for_a_log_keeps_its_letters_and_loses_its_controls)
{
    char text[] = "得分\n\x1B[2J\xC0\xAF\xED\xA0\x80 \xC2\x9B end\xE5";
    utf8_make_printable(text);
    assert_string_equal(text, "得分??[2J????? ? end?");
}

TEST(a_phrase_that_is_too_long_is_cut_between_characters_and_marked)
{
    struct phrase phrase = phrase_of("x");
    for (int i = 0; i < PHRASE_CAPACITY; i++)
        phrase_append(&phrase, "牌");
    const char *next = phrase.text + 1;
    uint32_t character;
    while ((character = utf8_next(&next)) == U'牌')
        continue;
    assert_int_equal(character, UTF8_INVALID);
    assert_string_equal(next - 3, "\uFFFD");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_is_clockwise_and_can_be_undone),
        cmocka_unit_test(the_setting_beats_the_hint_which_beats_the_shape),
        cmocka_unit_test(a_panel_is_believed_about_its_size_only_when_that_makes_sense),
        cmocka_unit_test(text_for_a_log_keeps_its_letters_and_loses_its_controls),
        cmocka_unit_test(a_phrase_that_is_too_long_is_cut_between_characters_and_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
