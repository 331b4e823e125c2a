#include "unit.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "gfx/damage.h"
#include "gfx/fonts.h"
#include "gfx/picture.h"
#include "gfx/renderer.h"
#include "gfx/scanout.h"
#include "gfx/sprites.h"
#include "gfx/text.h"

static struct item box(int x, uint32_t colour)
{
    return (struct item){.rect = {x, 0, 10, 10}, .clip = {0, 0, 100, 100}, .colour = colour};
}

static struct rect damage_of(const struct item *before, int before_count, const struct item *after,
                             int after_count)
{
    static struct scene scenes[2];
    scene_clear(&scenes[0]);
    scene_clear(&scenes[1]);
    for (int i = 0; i < before_count; i++)
        scene_add(&scenes[0], &before[i]);
    for (int i = 0; i < after_count; i++)
        scene_add(&scenes[1], &after[i]);
    pixman_region32_t damage;
    pixman_region32_init(&damage);
    damage_between(&scenes[0], &scenes[1], &damage);
    pixman_box32_t edges = *pixman_region32_extents(&damage);
    pixman_region32_fini(&damage);
    return (struct rect){edges.x1, edges.y1, edges.x2 - edges.x1, edges.y2 - edges.y1};
}

TEST(damage_is_only_what_changed)
{
    struct item row[] = {box(0, 0xFF111111), box(20, 0xFF222222), box(40, 0xFF333333)};
    struct item recoloured[] = {row[0], box(20, 0xFF999999), row[2]};
    struct item without_middle[] = {row[0], row[2]};
    assert_true(rect_is_empty(damage_of(row, 3, row, 3)));
    assert_true(rect_equal(damage_of(row, 3, recoloured, 3), row[1].rect));
    assert_true(rect_equal(damage_of(row, 3, without_middle, 2), row[1].rect));
}

TEST(items_that_swap_places_in_the_stack_are_damage)
{
    struct item stack[] = {box(0, 0xFF111111), box(5, 0xFF222222)};
    struct item swapped[] = {stack[1], stack[0]};
    assert_true(rect_has_point(damage_of(stack, 2, swapped, 2), (struct point){7, 5}));
}

TEST(a_full_scene_says_so)
{
    static struct scene scene;
    struct item item = box(0, 0xFF111111);
    for (int i = 0; i < SCENE_CAPACITY; i++)
        scene_add(&scene, &item);
    assert_false(scene.overflowed);
    scene_add(&scene, &item);
    assert_true(scene.overflowed);
}

TEST(padded_rows_are_respected_and_their_padding_left_alone)
{
    enum { WIDTH = 3, HEIGHT = 2, STRIDE = 5 };
    uint32_t picture[] = {1, 2, 3, 4, 5, 6};
    uint32_t memory[2][STRIDE * HEIGHT] = {0};
    struct scanout scanout;
    scanout_init(&scanout, (struct surface){memory[0], {WIDTH, HEIGHT}, STRIDE},
                 (struct surface){memory[1], {WIDTH, HEIGHT}, STRIDE});
    struct surface shadow = {picture, {WIDTH, HEIGHT}, WIDTH};
    pixman_region32_t nothing;
    pixman_region32_init(&nothing);

    assert_true(scanout_prepare(&scanout, &shadow, &nothing));
    scanout_swap(&scanout);
    uint32_t expected[] = {1, 2, 3, 0, 0, 4, 5, 6, 0, 0};
    assert_memory_equal(scanout_front(&scanout)->pixels, expected, sizeof expected);
    assert_false(scanout_prepare(&scanout, &shadow, &nothing));
    scanout_finish(&scanout);
}

TEST(the_sprite_cache_keeps_to_its_budget_and_keeps_what_is_in_use)
{
    enum { BUDGET = 20000 };
    struct fonts *fonts = fonts_create(&(struct error){""});
    struct sprites *sprites = sprites_create(fonts, BUDGET);
    struct item favourite = {.radius = 20};
    pixman_image_t *first = pixman_image_ref(sprites_mask(sprites, &favourite));
    for (int i = 0; i < 1000; i++) {
        struct item number = {.shape = SHAPE_TEXT, .text_size = 8 + i / 20};
        number.text = phrase_of("%d", i);
        number.rect = text_measure(fonts, number.text.text, number.text_size);
        assert_non_null(sprites_mask(sprites, &number));
        assert_ptr_equal(sprites_mask(sprites, &favourite), first);
        assert_in_range(sprites_bytes_held(sprites), 1, BUDGET);
    }
    pixman_image_unref(first);
    sprites_destroy(sprites);
    fonts_destroy(fonts);
}

TEST(a_blended_sprite_is_made_the_second_time_and_counts_against_the_budget)
{
    enum { BUDGET = 20000 };
    struct sprites *sprites = sprites_create(NULL, BUDGET);
    struct item disc = {.radius = 10, .colour = 0xFF102030};
    for (uint32_t backdrop = 0xFF000000; backdrop < 0xFF000000 + 1000; backdrop++) {
        assert_null(sprites_blended(sprites, &disc, backdrop));
        const uint32_t *pixels = pixman_image_get_data(sprites_blended(sprites, &disc, backdrop));
        assert_int_equal(pixels[0], backdrop);
        assert_int_equal(pixels[10 * 20 + 10], disc.colour);
        assert_in_range(sprites_bytes_held(sprites), 20 * 20 * 4, BUDGET);
    }
    sprites_destroy(sprites);
}

static uint32_t pixel_at(pixman_image_t *image, struct point at)
{
    return pixman_image_get_data(image)[at.y * pixman_image_get_stride(image) / 4 + at.x];
}

TEST(a_picture_has_its_own_colours_and_turns_with_the_view)
{
    struct fonts *fonts = fonts_create(&(struct error){""});
    for (int side = 21; side < 300; side *= 3) {
        pixman_image_t *upright = picture_create(fonts, "🐸", side, TURN_0);
        uint32_t cheek = pixel_at(upright, (struct point){side / 5, side / 2});
        assert_true(cheek >> 24 == 0xFF && (cheek >> 8 & 0xFF) > (cheek & 0xFF) + 0x40);
        for (enum turn turn = TURN_90; turn <= TURN_270; turn++) {
            pixman_image_t *turned = picture_create(fonts, "🐸", side, turn);
            for (int i = 0; i < side * side; i++) {
                struct point at = {i % side, i / side};
                struct view view = {{0, 0, side, side}, turn};
                assert_int_equal(pixel_at(turned, view_place_point(view, at)),
                                 pixel_at(upright, at));
            }
            pixman_image_unref(turned);
        }
        pixman_image_unref(upright);
    }
    fonts_destroy(fonts);
}

/* This is the plain reference: it paints the whole box through one mask of the box's size. */
static void paint_box_plainly(pixman_image_t *picture, const struct item *box,
                              pixman_color_t colour)
{
    struct rect rect = box->rect;
    pixman_image_t *mask = pixman_image_create_bits(PIXMAN_a8, rect.width, rect.height, NULL, 0);
    mask_fill(&(struct mask){(uint8_t *)pixman_image_get_data(mask), rect_size(rect),
                             pixman_image_get_stride(mask)},
              (struct outline){box->radius, 0});
    pixman_image_t *ink = pixman_image_create_solid_fill(&colour);
    pixman_image_composite32(PIXMAN_OP_OVER, ink, mask, picture, 0, 0, 0, 0, rect.x, rect.y,
                             rect.width, rect.height);
    pixman_image_unref(ink);
    pixman_image_unref(mask);
}

/* Each box is drawn over the last, so a pixel wrongly taken for hidden keeps the last one's colour.
 */
TEST(a_box_of_any_radius_equals_one_drawn_through_a_whole_mask)
{
    enum { SIDE = 240 };
    const struct rect all = {0, 0, SIDE, SIDE};
    struct renderer *renderer = renderer_create(NULL, rect_size(all), &(struct error){""});
    pixman_image_t *plain = pixman_image_create_bits(PIXMAN_x8r8g8b8, SIDE, SIDE, NULL, 0);
    pixman_region32_t damage;
    pixman_region32_init(&damage);
    for (int i = 0; i < 3 * 110; i++) {
        static struct scene scene;
        int radius = 110 - i / 3;
        bool sheer = i % 3 == 2;
        struct item backdrop = {
            .rect = all, .clip = all, .colour = 0xFF000000U | (uint32_t)i % 256};
        struct item box = {
            .rect = rect_around(rect_centre(all), 2 * radius + i % 3 * 7, 2 * radius + i % 2),
            .clip = all,
            .colour = sheer ? 0x80FF0000 : 0xFFFF0000,
            .radius = radius};
        scene_clear(&scene);
        scene_add(&scene, &backdrop);
        scene_add(&scene, &box);
        assert_true(renderer_draw(renderer, &scene, &damage));

        uint32_t *expected = pixman_image_get_data(plain);
        uint16_t alpha = sheer ? 0x8080 : 0xFFFF;
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
            expected[pixel] = backdrop.colour;
        paint_box_plainly(plain, &box, (pixman_color_t){.red = alpha, .alpha = alpha});
        if (memcmp(renderer_shadow(renderer)->pixels, expected, sizeof *expected * SIDE * SIDE) !=
            0)
            fail_msg("a box of %dx%d with radius %d differs", box.rect.width, box.rect.height,
                     radius);
    }
    pixman_region32_fini(&damage);
    pixman_image_unref(plain);
    renderer_destroy(renderer);
}

/* The scene is a ground, and then rows of animals. */
static void list_animals(struct scene *scene, struct rect all, int side)
{
    scene_clear(scene);
    scene_add(scene, &(struct item){.rect = all, .clip = all, .colour = 0xFF000000U});
    for (int i = 0; i < 40; i++)
        scene_add(scene, &(struct item){SHAPE_PICTURE,
                                        {i % 8 * 60, i / 8 * 60, side, side},
                                        all,
                                        0xFFFFFFFFU,
                                        .text = phrase_of("\xF0\x9F\x90%c", 0x80 + i)});
}

TEST(new_pictures_fill_in_over_several_frames_but_those_on_show_never_wait)
{
    const struct rect all = {0, 0, 480, 320};
    struct fonts *fonts = fonts_create(&(struct error){""});
    struct renderer *renderer = renderer_create(fonts, rect_size(all), &(struct error){""});
    pixman_region32_t damage;
    pixman_region32_init(&damage);
    static struct scene scene;
    list_animals(&scene, all, 50);
    int frames = 0;
    for (int drawn = 1; drawn < scene.count; frames++) {
        assert_true(renderer_draw(renderer, &scene, &damage));
        assert_true(renderer_drawn(renderer)->count > drawn);
        drawn = renderer_drawn(renderer)->count;
        assert_int_equal(renderer_is_behind(renderer), drawn < scene.count);
    }
    assert_in_range(frames, 5, 20);

    list_animals(&scene, all, 52);
    assert_true(renderer_draw(renderer, &scene, &damage));
    assert_false(renderer_is_behind(renderer));
    pixman_region32_fini(&damage);
    renderer_destroy(renderer);
    fonts_destroy(fonts);
}

static struct rect measure_glyph_by_glyph(struct fonts *fonts, const char *text, float size)
{
    struct rect ink = {0};
    float pen = 0;
    for (uint32_t character; (character = utf8_next(&text));) {
        const struct glyph *glyph = fonts_glyph(fonts, character);
        int left = (int)floorf((pen + glyph->left) * size);
        int top = (int)floorf(-glyph->top * size);
        ink =
            rect_union(ink, (struct rect){left, top, (int)ceilf((pen + glyph->right) * size) - left,
                                          (int)ceilf(-glyph->bottom * size) - top});
        pen += glyph->advance;
    }
    return ink;
}

TEST(a_line_s_ink_is_that_of_its_glyphs_together)
{
    static const char *const lines[] = {"24", " jQ ", "_", "8 ÷ (3 − 8/3)", "算 24 点"};
    struct fonts *fonts = fonts_create(&(struct error){""});
    for (int size = 1; size < 200; size++) {
        for (int i = 0; i < LENGTH(lines); i++)
            assert_true(rect_equal(text_measure(fonts, lines[i], size),
                                   measure_glyph_by_glyph(fonts, lines[i], (float)size)));
    }
    assert_true(rect_equal(text_measure(fonts, "", 20), (struct rect){0}));
    assert_true(rect_equal(text_measure(fonts, "  ", 20), (struct rect){0}));
    fonts_destroy(fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_only_what_changed),
        cmocka_unit_test(items_that_swap_places_in_the_stack_are_damage),
        cmocka_unit_test(a_full_scene_says_so),
        cmocka_unit_test(a_picture_has_its_own_colours_and_turns_with_the_view),
        cmocka_unit_test(padded_rows_are_respected_and_their_padding_left_alone),
        cmocka_unit_test(the_sprite_cache_keeps_to_its_budget_and_keeps_what_is_in_use),
        cmocka_unit_test(a_blended_sprite_is_made_the_second_time_and_counts_against_the_budget),
        cmocka_unit_test(new_pictures_fill_in_over_several_frames_but_those_on_show_never_wait),
        cmocka_unit_test(a_box_of_any_radius_equals_one_drawn_through_a_whole_mask),
        cmocka_unit_test(a_line_s_ink_is_that_of_its_glyphs_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
