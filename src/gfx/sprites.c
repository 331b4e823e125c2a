#include "gfx/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/text.h"

enum { SPRITE_CAPACITY = 512 };

/* All that decides a mask's pixels. It has no padding, so it compares as bytes. */
struct key {
    enum shape shape;
    struct size size;
    int radius, edge, text_size;
    enum turn turn;
    struct phrase text;
};

struct sprite {
    struct key key;
    pixman_image_t *image;
    uint64_t last_use;
};

struct sprites {
    struct fonts *fonts;
    size_t budget, held;
    uint64_t uses;
    int count;
    uint32_t hashes[SPRITE_CAPACITY]; /* apart from the rest, so that a search reads little */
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
    for (int i = 0; sprites && i < sprites->count; i++)
        pixman_image_unref(sprites->entries[i].image);
    free(sprites);
}

static struct key key_of(const struct item *item)
{
    struct key key = {item->shape, rect_size(item->rect), item->radius,
                      item->edge,  item->text_size,       item->turn,
                      {""}};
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
    return hash;
}

static size_t bytes_of(const struct key *key)
{
    return (size_t)key->size.width * (size_t)key->size.height;
}

static void evict_oldest(struct sprites *sprites)
{
    int oldest = 0;
    for (int i = 1; i < sprites->count; i++) {
        if (sprites->entries[i].last_use < sprites->entries[oldest].last_use)
            oldest = i;
    }
    pixman_image_unref(sprites->entries[oldest].image);
    sprites->held -= bytes_of(&sprites->entries[oldest].key);
    sprites->count--;
    sprites->entries[oldest] = sprites->entries[sprites->count];
    sprites->hashes[oldest] = sprites->hashes[sprites->count];
}

static pixman_image_t *draw(struct fonts *fonts, const struct key *key)
{
    pixman_image_t *image =
        pixman_image_create_bits(PIXMAN_a8, key->size.width, key->size.height, NULL, 0);
    if (!image)
        return NULL;
    struct mask mask = {(uint8_t *)pixman_image_get_data(image), key->size,
                        pixman_image_get_stride(image)};
    if (key->shape == SHAPE_TEXT)
        text_draw(fonts, key->text.text, key->text_size, key->turn, &mask);
    else if (key->shape == SHAPE_RING)
        mask_fill_ring(&mask, key->radius, key->edge);
    else
        mask_fill_rounded(&mask, key->radius, key->edge);
    return image;
}

pixman_image_t *sprites_mask(struct sprites *sprites, const struct item *item)
{
    struct key key = key_of(item);
    uint32_t hash = hash_of(&key);
    sprites->uses++;
    for (int i = 0; i < sprites->count; i++) {
        if (sprites->hashes[i] == hash && memcmp(&sprites->entries[i].key, &key, sizeof key) == 0) {
            sprites->entries[i].last_use = sprites->uses;
            return sprites->entries[i].image;
        }
    }

    while (sprites->count == SPRITE_CAPACITY ||
           (sprites->count > 0 && sprites->held + bytes_of(&key) > sprites->budget))
        evict_oldest(sprites);
    pixman_image_t *image = draw(sprites->fonts, &key);
    if (image) {
        sprites->hashes[sprites->count] = hash;
        sprites->entries[sprites->count++] = (struct sprite){key, image, sprites->uses};
        sprites->held += bytes_of(&key);
    }
    return image;
}

size_t sprites_bytes_held(const struct sprites *sprites)
{
    return sprites->held;
}
