#include "ui/confetti.h"

#include <math.h>

#include "ui/symbols.h"
#include "ui/theme.h"

enum { PIECES = 26 };
static const int64_t duration = 850 * MILLISECOND;
/* Successive turns by this angle never line up, so the pieces scatter evenly without chance. */
static const float golden_angle = 2.39996F;

void confetti_describe(struct page *page, struct rect source, int64_t since)
{
    static const char *const symbols[] = {SYMBOL_STAR, SYMBOL_HEART,   SYMBOL_STAR,
                                          SYMBOL_CLUB, SYMBOL_DIAMOND, SYMBOL_SPADE};
    static const uint32_t colours[] = {COLOUR_GOLD, COLOUR_CORAL, COLOUR_SKY, COLOUR_GOLD,
                                       COLOUR_LILAC};
    float progress = page_progress(page, since, duration);
    if (progress == 0 || progress == 1)
        return;

    float reach = (float)source.height;
    float opacity = fminf(1, (1 - progress) * 3);
    for (int i = 0; i < PIECES; i++) {
        float distance = reach * (0.62F + 0.55F * (float)i / PIECES) * ease_out(progress);
        float angle = (float)i * golden_angle;
        struct point at = rect_centre(source);
        at.x += round_int(cosf(angle) * distance);
        at.y += round_int(sinf(angle) * distance * 0.9F + reach * 0.18F * progress * progress);
        int size = source.height * (9 + i % 4 * 2) / 100;
        page_text(page, rect_around(at, 2 * size, size), symbols[i % LENGTH(symbols)],
                  (struct lettering){size, colour_faded(colours[i % LENGTH(colours)], opacity),
                                     ALIGN_CENTRE});
    }
}
