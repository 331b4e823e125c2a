#include "ui/confetti.h"

#include <math.h>

#include "ui/symbols.h"
#include "ui/theme.h"

enum { PIECES = 32 };
static const int64_t duration = 850 * MILLISECOND;
/* Successive turns by this angle never line up, so the pieces scatter evenly with no randomness. */
static const float golden_angle = 2.39996F;

static struct rect piece_at(struct rect source, int piece, float progress)
{
    float reach = (float)source.height;
    float distance = reach * (0.62F + 0.5F * (float)piece / PIECES) * ease_out(progress);
    float angle = (float)piece * golden_angle;
    float fall = reach * 0.18F * progress * progress;
    int size = source.height * (9 + piece % 4 * 2) / 100;
    return rect_moved(rect_around(rect_centre(source), size + 2, size + 2),
                      round_int(cosf(angle) * distance),
                      round_int(sinf(angle) * distance * 0.9F + fall));
}

static bool crosses(struct rect source, int piece, struct rect area)
{
    for (int step = 1; step <= 8; step++) {
        if (!rect_is_empty(rect_intersection(piece_at(source, piece, (float)step / 8), area)))
            return true;
    }
    return false;
}

void confetti_describe(struct page *page, struct rect source, struct rect keep_clear, int64_t since)
{
    static const char *const symbols[] = {SYMBOL_STAR, SYMBOL_HEART,   SYMBOL_STAR,
                                          SYMBOL_CLUB, SYMBOL_DIAMOND, SYMBOL_SPADE};
    static const uint32_t colours[] = {COLOUR_GOLD, COLOUR_CORAL, COLOUR_SKY, COLOUR_GOLD,
                                       COLOUR_LILAC};
    float progress = page_progress(page, since, duration);
    if (progress == 0 || progress == 1)
        return;

    float opacity = fminf(1, (1 - progress) * 3);
    for (int i = 0; i < PIECES; i++) {
        if (crosses(source, i, keep_clear))
            continue;
        struct rect piece = piece_at(source, i, progress);
        uint32_t colour = colour_faded(colours[i % LENGTH(colours)], opacity);
        page_text(page, piece, symbols[i % LENGTH(symbols)],
                  (struct lettering){piece.height - 2, colour, ALIGN_CENTRE});
    }
}
