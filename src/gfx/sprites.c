#include "gfx/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/picture.h"
#include "gfx/text.h"

enum { SPRITE_CAPACITY = 512, GUESSES = 2039 };

/* A key holds all that decides a sprite's pixels. It has no padding, so it compares as bytes. */
struct key {
    enum shape shape;
    struct size size;
    int radius, edge, text_size;
    enum turn turn;
    struct phrase text;
    uint32_t colour, backdrop; /* of a blended sprite; 0 for a mask */
};

struct sprite {
    struct key key;
    pixman_image_t *image; /* NULL for a blended sprite that was asked for only once */
    uint64_t last_use;
};

struct sprites {
    struct fonts *fonts;
    size_t budget, held;
    uint64_t uses;
    uint32_t ink_colour;
    pixman_image_t *ink; /* or NULL; many items in a row have one colour */
    int count;
    uint32_t hashes[SPRITE_CAPACITY]; /* apart from the rest, so that a search reads little */
    uint16_t guesses[GUESSES];        /* by hash, where a search last ended */
    struct sprite entries[SPRITE_CAPACITY];
};

struct sprites *sprites_create(struct fonts *fonts, size_t budget)
{
    struct sprites *sprites = calloc(1, sizeof *sprites);
    if (sprites) {
        sprites->fonts = fonts;
        sprites->budget = budget;
    }
    return sprites;
}

void sprites_destroy(struct sprites *sprites)
{
    for (int i = 0; sprites && i < sprites->count; i++) {
        if (sprites->entries[i].image)
            pixman_image_unref(sprites->entries[i].image);
    }
    if (sprites && sprites->ink)
        pixman_image_unref(sprites->ink);
    free(sprites);
}

static struct key key_of(const struct item *item)
{
    struct key key = {item->shape, rect_size(item->rect), item->radius,
                      item->edge,  item->text_size,       item->turn};
    if (item->shape == SHAPE_BOX)
        key.size = (struct size){2 * item->radius, 2 * item->radius};
    memcpy(key.text.text, item->text.text, strlen(item->text.text));
    return key;
}

static uint32_t hash_of(const struct key *key)
{
    uint32_t hash = (uint32_t)(key->size.width * 4099 + key->size.height) * 4 + key->turn;
    for (const char *text = key->text.text; *text; text++)
        hash = hash * 31 + (unsigned char)*text;
    return hash + key->colour * 3 + key->backdrop;
}

static size_t bytes_of(const struct key *key)
{
    return (size_t)key->size.width * (size_t)key->size.height *
           (key->backdrop || key->shape == SHAPE_PICTURE ? 4 : 1);
}

static void evict_oldest(struct sprites *sprites)
{
    int oldest = 0;
    for (int i = 1; i < sprites->count; i++) {
        if (sprites->entries[i].last_use < sprites->entries[oldest].last_use)
            oldest = i;
    }
    if (sprites->entries[oldest].image) {
        pixman_image_unref(sprites->entries[oldest].image);
        sprites->held -= bytes_of(&sprites->entries[oldest].key);
    }
    sprites->count--;
    sprites->entries[oldest] = sprites->entries[sprites->count];
    sprites->hashes[oldest] = sprites->hashes[sprites->count];
}

static pixman_image_t *draw(struct fonts *fonts, const struct key *key)
{
    if (key->shape == SHAPE_PICTURE)
        return picture_create(fonts, key->text.text, key->size.width, key->turn);
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8, key->size.width, key->size.height, NULL, 0);
    if (!image)
        return NULL;
    struct mask mask = {(uint8_t *)pixman_image_get_data(image), key->size,
                        pixman_image_get_stride(image)};
    if (key->shape == SHAPE_TEXT)
        text_draw(fonts, key->text.text, key->text_size, key->turn, &mask);
    else if (key->shape == SHAPE_RING || key->shape == SHAPE_DASHES)
        mask_fill(&mask, (struct outline){key->radius, .thickness = key->edge,
                                          .is_dashed = key->shape == SHAPE_DASHES});
    else
        mask_fill(&mask, (struct outline){key->radius, .blur = key->edge});
    return image;
}

static struct sprite *find(struct sprites *sprites, const struct key *key)
{
    uint32_t hash = hash_of(key);
    uint16_t *guess = &sprites->guesses[hash % GUESSES];
    for (int tried = 0, i = *guess; tried <= sprites->count; i = tried++) {
        if (i < sprites->count && sprites->hashes[i] == hash &&
            memcmp(&sprites->entries[i].key, key, sizeof *key) == 0) {
            *guess = (uint16_t)i;
            sprites->entries[i].last_use = ++sprites->uses;
            return &sprites->entries[i];
        }
    }
    return NULL;
}

/* Adds the sprite to the cache, in place of any entry for the same key that has no image yet. */
static void keep(struct sprites *sprites, const struct key *key, pixman_image_t *image)
{
    size_t bytes = image ? bytes_of(key) : 0;
    while (sprites->count == SPRITE_CAPACITY ||
           (sprites->count > 0 && sprites->held + bytes > sprites->budget))
        evict_oldest(sprites);
    struct sprite *sprite = find(sprites, key);
    if (!sprite) {
        sprites->hashes[sprites->count] = hash_of(key);
        sprite = &sprites->entries[sprites->count++];
    }
    *sprite = (struct sprite){*key, image, ++sprites->uses};
    sprites->held += bytes;
}

pixman_image_t *sprites_mask(struct sprites *sprites, const struct item *item)
{
    struct key key = key_of(item);
    const struct sprite *sprite = find(sprites, &key);
    if (sprite)
        return sprite->image;
    pixman_image_t *image = draw(sprites->fonts, &key);
    if (image)
        keep(sprites, &key, image);
    return image;
}

int sprites_cost(struct sprites *sprites, const struct item *item)
{
    struct key key = key_of(item);
    if (find(sprites, &key))
        return 0;
    int area = item->rect.width * item->rect.height;
    return area / 400 + (item->shape == SHAPE_TEXT ? 2 * (int)strlen(item->text.text) + 2 : 80);
}

static pixman_image_t *ink_of(struct sprites *sprites, uint32_t colour)
{
    if (sprites->ink && sprites->ink_colour == colour)
        return sprites->ink;
    if (sprites->ink)
        pixman_image_unref(sprites->ink);
    uint32_t alpha = colour >> 24;
    uint16_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint16_t)(((colour >> (16 - 8 * i) & 0xFF) * alpha + 127) / 255 * 257);
    sprites->ink_colour = colour;
    sprites->ink = pixman_image_create_solid_fill(
        &(pixman_color_t){channels[0], channels[1], channels[2], (uint16_t)(alpha * 257)});
    return sprites->ink;
}

bool sprites_blend(struct sprites *sprites, const struct item *item, pixman_image_t *mask,
                   struct point from, pixman_image_t *target, struct rect part)
{
    pixman_image_t *ink = ink_of(sprites, item->colour);
    bool is_picture = item->shape == SHAPE_PICTURE;
    if (ink)
        pixman_image_composite32(PIXMAN_OP_OVER, is_picture ? mask : ink, is_picture ? ink : mask,
                                 target, from.x, from.y, from.x, from.y, part.x, part.y, part.width,
                                 part.height);
    return ink != NULL;
}

static pixman_image_t *blend(struct sprites *sprites, const struct item *item,
                             const struct key *key)
{
    struct size size = key->size;
    pixman_image_t *mask = sprites_mask(sprites, item);
    pixman_image_t *image =
        mask && ink_of(sprites, item->colour)
            ? pixman_image_create_bits_no_clear(PIXMAN_x8r8g8b8, size.width, size.height, NULL, 0)
            : NULL;
    if (image) {
        pixman_fill(pixman_image_get_data(image), pixman_image_get_stride(image) / 4, 32, 0, 0,
                    size.width, size.height, key->backdrop);
        sprites_blend(sprites, item, mask, (struct point){0}, image, rect_of_size(size));
    }
    return image;
}

pixman_image_t *sprites_blended(struct sprites *sprites, const struct item *item, uint32_t backdrop)
{
    struct key key = key_of(item);
    key.colour = item->colour;
    key.backdrop = backdrop;
    /* A large sprite would evict better ones, and a fade has a new colour in every frame. */
    bool is_fading = item->colour >> 24 != 0xFF && item->shape != SHAPE_SHADOW;
    if (is_fading || bytes_of(&key) > sprites->budget / 10)
        return NULL;
    const struct sprite *sprite = find(sprites, &key);
    if (sprite && sprite->image)
        return sprite->image;
    pixman_image_t *image = sprite ? blend(sprites, item, &key) : NULL;
    keep(sprites, &key, image);
    return image;
}

size_t sprites_bytes_held(const struct sprites *sprites)
{
    return sprites->held;
}
