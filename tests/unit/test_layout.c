/* Walks the tour on every panel, both ways up, in both languages, and inspects every stop. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/fonts.h"
#include "gfx/text.h"
#include "inspect.h"
#include "rig.h"
#include "screens/teacher/notice.h"
#include "tour.h"

struct model {
    struct size pixels;
    float width_mm, height_mm; /* the lit area */
    const char *inches;
    bool official;
};

static const struct model original = {{800, 480}, 154, 86, "7", true};
static const struct model second_5 = {{720, 1280}, 62, 110.5F, "5", true};
static const struct model second_7 = {{720, 1280}, 87, 154.5F, "7", true};
static const struct model second_10 = {{1200, 1920}, 135.4F, 216.6F, "10", true};
static const struct model hdmi_7 = {{1024, 600}, 154, 86, "7", true};
static const struct model smallest = {{480, 320}, 73, 49, "3.5", false};
static const struct model coarse = {{480, 320}, 148, 99, "7", false};
static const struct model monitor = {{1280, 1024}, 338, 270, "17", false};
static const struct model television = {{3840, 2160}, 1439, 809, "65", false};
static const struct model whiteboard = {{1920, 1080}, 1904, 1071, "86", false};

struct walk {
    const struct model *model;
    bool *strings_seen; /* may be NULL */
    struct phrase settings;
    struct simulator simulator;
    struct rig_census census;
    int faults;
};

static struct standards standards_of(const struct model *model)
{
    return (struct standards){.across_per_mm = (float)model->pixels.width / model->width_mm,
                              .down_per_mm = (float)model->pixels.height / model->height_mm,
                              .control_mm = model->official ? 9 : 6,
                              .text_mm = model->official ? 1.8F : 0,
                              .text_pixels = 8};
}

/* Returns whether the text could have come from this string, with anything for {0} and {1}. */
static bool fits_pattern(const char *text, const char *words)
{
    if (*words == '{')
        return fits_pattern(text, words + 3) || (*text && fits_pattern(text + 1, words));
    return *text == *words && (!*text || fits_pattern(text + 1, words + 1));
}

static void note_strings(const struct page *page, bool *strings_seen)
{
    for (enum string string = 0; string < STRING_COUNT; string++) {
        const char *words = string_in(page->language, string);
        bool *seen = &strings_seen[string];
        for (int i = 0; i < page->scene.count && !*seen; i++)
            *seen = fits_pattern(page->scene.items[i].text.text, words);
        for (int i = 0; i < page->hit_targets.count && !*seen; i++)
            *seen = fits_pattern(page->hit_targets.all[i].text.text, words);
    }
}

static void visit(struct walk *walk, const struct stop *stop)
{
    tour_reach(&walk->simulator, stop, walk->model->pixels, walk->settings.text);
    const struct page *page = simulator_describe(&walk->simulator);
    struct standards standards = standards_of(walk->model);
    struct error fault;
    if (!inspect_page(page, walk->model->pixels, &standards, &fault)) {
        print_error("%s, %s: %s\n", walk->settings.text, stop->name, fault.text);
        walk->faults++;
    }
    rig_census_note(&walk->census, &walk->simulator);
    if (walk->strings_seen)
        note_strings(page, walk->strings_seen);
}

static int walk_tour(const struct model *model, enum language language, int degrees,
                     bool *strings_seen)
{
    static struct walk walk;
    walk = (struct walk){model,
                         .settings = phrase_of("unpainted language=%s diagonal=%s rotate=%d",
                                               languages[language].code, model->inches, degrees)};
    walk.strings_seen = strings_seen;
    bool has_room_for_seats = model != &smallest;
    for (const struct stop *stop = tour_stops(); stop->name; stop++) {
        if (has_room_for_seats || !strstr(stop->settings, "table"))
            visit(&walk, stop);
    }
    simulator_finish(&walk.simulator);
    if (has_room_for_seats && !getenv("TOUR"))
        rig_census_require_all(&walk.census);
    return walk.faults;
}

static void walk_on(const struct model *model)
{
    int faults = 0;
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        for (int degrees = 0; degrees <= 90; degrees += 90)
            faults += walk_tour(model, (enum language)language, degrees, NULL);
    }
    assert_int_equal(faults, 0);
}

TEST(on_the_original_touch_display)
{
    walk_on(&original);
}

SWEEP(on_the_5_inch_touch_display_2)
{
    walk_on(&second_5);
}

SWEEP(on_the_7_inch_touch_display_2)
{
    walk_on(&second_7);
}

SWEEP(on_the_10_inch_touch_display_2)
{
    walk_on(&second_10);
}

SWEEP(on_a_7_inch_hdmi_panel)
{
    walk_on(&hdmi_7);
}

SWEEP(on_the_smallest_panel)
{
    walk_on(&smallest);
    walk_on(&coarse);
}

TEST(every_string_has_its_glyphs)
{
    struct fonts *fonts = fonts_create(&(struct error){""});
    for (int i = 0; i < LANGUAGE_COUNT * STRING_COUNT; i++) {
        const char *words =
            string_in((enum language)(i % LANGUAGE_COUNT), (enum string)(i / LANGUAGE_COUNT));
        if (!text_is_drawable(fonts, words))
            fail_msg("'%s' lacks a glyph", words);
    }
    fonts_destroy(fonts);
}

/* Some strings are only for narrow places, so it takes several panels to see them all. */
SWEEP(the_tour_shows_every_string)
{
    bool seen[STRING_COUNT] = {0};
    walk_tour(&original, LANGUAGE_ENGLISH, 0, seen);
    walk_tour(&second_10, LANGUAGE_ENGLISH, 90, seen);
    walk_tour(&second_7, LANGUAGE_ENGLISH, 90, seen);
    walk_tour(&coarse, LANGUAGE_ENGLISH, 0, seen);
    int unseen = 0;
    for (enum string string = 0; (int)string < STRING_FIRST_MESSAGE; string++) {
        if (!seen[string]) {
            print_error("no stop shows '%s'\n", string_in(LANGUAGE_ENGLISH, string));
            unseen++;
        }
    }
    assert_int_equal(unseen, 0);
}

static void show_every_message(const struct model *model, int degrees)
{
    static struct simulator simulator;
    static struct context context;
    context.navigator = navigator_create(all_screens);
    static struct page page;
    rig_start(&simulator, model->pixels,
              phrase_of("diagonal=%s rotate=%d", model->inches, degrees).text, 1);
    page = *simulator_look(&simulator);
    struct standards standards = standards_of(model);
    for (int i = 0; i < LANGUAGE_COUNT * (STRING_FIRST_ON_PAPER - STRING_FIRST_MESSAGE); i++) {
        struct message message;
        message_init(&message, (enum string)(STRING_FIRST_MESSAGE + i / LANGUAGE_COUNT),
                     "make24-Report-三年级二班-12.xlsx", "Input/output error");
        page.language = (enum language)(i % LANGUAGE_COUNT);
        page_begin(&page, page.view);
        page_box(&page, page_bounds(&page), 0, 0xFF000000);
        notice_warn(&context, &message);
        notice_screen.describe(navigator_state(&context, &notice_screen), &context, &page);
        struct error fault;
        if (!inspect_page(&page, model->pixels, &standards, &fault))
            fail_msg("%s", fault.text);
        for (int k = 0; k < page.scene.count; k++)
            assert_null(strstr(page.scene.items[k].text.text, "…"));
    }
    navigator_destroy(context.navigator);
    simulator_finish(&simulator);
}

TEST(every_message_fits_on_a_notice_whole)
{
    show_every_message(&second_5, 0);
    show_every_message(&smallest, 0);
}

SWEEP(on_a_squarish_monitor)
{
    walk_on(&monitor);
}

SWEEP(on_a_4k_television)
{
    walk_on(&television);
}

SWEEP(on_an_86_inch_board_with_coarse_pixels)
{
    assert_int_equal(walk_tour(&whiteboard, LANGUAGE_ENGLISH, 0, NULL), 0);
}

static void expect_fault(struct page *page, const char *words)
{
    struct standards standards = standards_of(&original);
    struct error fault = {""};
    assert_false(inspect_page(page, original.pixels, &standards, &fault));
    assert_non_null(strstr(fault.text, words));
    page_begin(page, page->view);
    page_box(page, page_bounds(page), 0, 0xFF000000);
}

TEST(the_inspection_finds_each_kind_of_fault)
{
    static struct simulator simulator;
    static struct page page;
    rig_start(&simulator, original.pixels, "start=solo", 1);
    page = *simulator_look(&simulator);
    page_text_at(&page, (struct point){790, 100}, "wide", 20, 0xFFFFFFFF);
    expect_fault(&page, "runs off");
    page_text_at(&page, (struct point){100, 100}, "one", 20, 0xFFFFFFFF);
    page_text_at(&page, (struct point){110, 105}, "two", 20, 0xFFFFFFFF);
    expect_fault(&page, "overlaps other text");
    page_box(&page, (struct rect){90, 70, 40, 40}, 4, 0xFF102030);
    page_text_at(&page, (struct point){100, 100}, "too long", 20, 0xFFFFFFFF);
    expect_fault(&page, "over the edge");
    page_text_at(&page, (struct point){100, 100}, "\U0001F600", 20, 0xFFFFFFFF);
    expect_fault(&page, "lacks a glyph");
    page_text_at(&page, (struct point){100, 100}, "faint", 20, 0xFF555555);
    expect_fault(&page, "contrast");
    page_control(&page, &(struct control){.name = "tiny", .rect = {0, 0, 100, 49}});
    expect_fault(&page, "too small for a finger");
    simulator_finish(&simulator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_original_touch_display),
        cmocka_unit_test(on_the_5_inch_touch_display_2),
        cmocka_unit_test(on_the_7_inch_touch_display_2),
        cmocka_unit_test(on_the_10_inch_touch_display_2),
        cmocka_unit_test(on_a_7_inch_hdmi_panel),
        cmocka_unit_test(on_the_smallest_panel),
        cmocka_unit_test(every_string_has_its_glyphs),
        cmocka_unit_test(the_tour_shows_every_string),
        cmocka_unit_test(every_message_fits_on_a_notice_whole),
        cmocka_unit_test(on_a_squarish_monitor),
        cmocka_unit_test(on_a_4k_television),
        cmocka_unit_test(on_an_86_inch_board_with_coarse_pixels),
        cmocka_unit_test(the_inspection_finds_each_kind_of_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
