#include "export/certificates.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Measures are in points. */
enum { MARGIN = 30, BAND = 22, TEXT_INSET = 104 };

struct certificate {
    struct pdf *pdf;
    enum language language;
    const struct contest *contest;
    const struct standing *standing;
    int prize;
    struct pdf_rect page;
};

int prize_rank(const struct result *result)
{
    return result->final_place ? INT_MIN + result->final_place : result->place;
}

int prize_after(int ahead, struct prizes prizes)
{
    int prize = 0;
    while (prize < PRIZE_COUNT && ahead >= prizes.counts[prize])
        ahead -= prizes.counts[prize++];
    return prize;
}

static int count_ahead(const struct standings *standings, int row)
{
    const struct standing *rows = standings->rows;
    int rank = prize_rank(&rows[row].result);
    int ahead = 0;
    for (int i = 0; i < standings->count; i++)
        ahead += prize_rank(&rows[i].result) < rank;
    return ahead;
}

static int prize_of(const struct result *result, int ahead, struct prizes prizes)
{
    return result->solved > 0 || result->final_place ? prize_after(ahead, prizes) : PRIZE_COUNT;
}

static const char *words(const struct certificate *certificate, enum string string)
{
    return string_in(certificate->language, string);
}

static void draw_disc(struct pdf *pdf, struct pdf_point centre, float radius,
                      struct pdf_stroke stroke)
{
    pdf_box(pdf, (struct pdf_rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
            radius, stroke);
}

/* Draws a side of the frame, from the origin to the right: a row of large and small diamonds. */
static void draw_band(struct pdf *pdf, float length)
{
    int count = (int)(length / 52) * 2;
    float pitch = length / (float)count;
    for (int i = 2; i <= count - 2; i++) {
        float x = (float)i * pitch;
        float half = i % 2 ? 4 : 9;
        pdf_polygon(
            pdf,
            (struct pdf_point[]){{x - half, 0}, {x, -half * 0.6F}, {x + half, 0}, {x, half * 0.6F}},
            4, i % 2 ? PDF_RED : PDF_GOLD);
    }
}

static void draw_frame(struct pdf *pdf, struct pdf_rect page)
{
    static const char *const suits[] = {"♠", "♡", "♣", "♢"};
    pdf_box(pdf, pdf_inset(page, MARGIN), 6, (struct pdf_stroke){3, PDF_RED});
    pdf_box(pdf, pdf_inset(page, MARGIN + BAND), 2, (struct pdf_stroke){1.2F, PDF_RED});
    pdf_box(pdf, pdf_inset(page, MARGIN + BAND + 4), 1, (struct pdf_stroke){0.6F, PDF_GOLD});
    struct pdf_rect band = pdf_inset(page, MARGIN + BAND / 2.F + 0.5F);
    struct pdf_point corners[] = {{band.x, band.y},
                                  {band.x + band.width, band.y},
                                  {band.x + band.width, band.y + band.height},
                                  {band.x, band.y + band.height}};
    for (int i = 0; i < LENGTH(corners); i++) {
        pdf_turn(pdf, corners[i], (float)(90 * i));
        draw_band(pdf, i % 2 ? band.height : band.width);
        pdf_turn_back(pdf);
    }
    for (int i = 0; i < LENGTH(corners); i++) {
        draw_disc(pdf, corners[i], 18, (struct pdf_stroke){2, PDF_RED});
        draw_disc(pdf, corners[i], 14.5F, (struct pdf_stroke){0.6F, PDF_GOLD});
        pdf_text(pdf, corners[i].x, corners[i].y + 6, (struct pdf_style){17, PDF_RED, PDF_CENTRE},
                 suits[i]);
    }
}

/* Draws a pointed leaf that grows from its stalk, upward unless it is turned. */
static void draw_leaf(struct pdf *pdf, struct pdf_point stalk, float degrees, float length)
{
    enum { STEPS = 6 };
    struct pdf_point outline[2 * STEPS];
    for (int i = 0; i < LENGTH(outline); i++)
        outline[i] = (struct pdf_point){length * 0.21F * sinf((float)M_PI * (float)i / STEPS),
                                        -length * (float)(STEPS - abs(STEPS - i)) / STEPS};
    pdf_turn(pdf, stalk, degrees);
    pdf_polygon(pdf, outline, LENGTH(outline), PDF_GOLD);
    pdf_turn_back(pdf);
}

/* Draws a branch of laurel that bulges away from the text, to the right if `side` is 1. */
static void draw_laurel(struct pdf *pdf, struct pdf_point bulge, float side)
{
    enum { KNOTS = 6, RADIUS = 44 };
    struct pdf_point stem[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float degrees = (float)(68 - 21 * i);
        float angle = degrees * (float)M_PI / 180;
        stem[i] = (struct pdf_point){bulge.x + side * RADIUS * (cosf(angle) - 1),
                                     bulge.y + RADIUS * sinf(angle)};
        for (int lean = -1; lean <= 1 && i > 0; lean += 2)
            draw_leaf(pdf, stem[i], side * (degrees + (float)(36 * lean - 8)), (float)(21 - i));
    }
    pdf_path(pdf, stem, KNOTS, (struct pdf_stroke){1.3F, PDF_GOLD});
}

/* Draws a rosette with two ribbons, and the contest's number in its middle. */
static void draw_seal(struct pdf *pdf, struct pdf_point centre, int target)
{
    enum { POINTS = 48 };
    for (int side = -1; side <= 1; side += 2) {
        pdf_turn(pdf, centre, (float)(22 * side));
        pdf_polygon(pdf, (struct pdf_point[]){{-11, 0}, {11, 0}, {11, 60}, {0, 51}, {-11, 60}}, 5,
                    PDF_RED);
        pdf_turn_back(pdf);
    }
    struct pdf_point edge[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float angle = 2 * (float)M_PI * (float)i / POINTS;
        float radius = i % 2 ? 33 : 38;
        edge[i] =
            (struct pdf_point){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
    }
    pdf_polygon(pdf, edge, POINTS, PDF_GOLD);
    draw_disc(pdf, centre, 28, (struct pdf_stroke){0.5F, PDF_GOLD});
    draw_disc(pdf, centre, 25, (struct pdf_stroke){1, PDF_RED});
    pdf_text(pdf, centre.x, centre.y + 10, (struct pdf_style){29, PDF_RED, PDF_CENTRE},
             phrase_of_int(target).text);
}

static void draw_heading(const struct certificate *certificate, float baseline)
{
    struct pdf *pdf = certificate->pdf;
    float middle = certificate->page.width / 2;
    float width = pdf_text(pdf, middle, baseline, (struct pdf_style){68, PDF_RED, PDF_CENTRE},
                           words(certificate, STRING_PAPER_CERTIFICATE));
    for (int side = -1; side <= 1; side += 2) {
        float x = middle + (float)side * (width / 2 + 12);
        for (int size = 30; size > 10; size -= 8) {
            x += (float)(side * (size + 4));
            pdf_text(pdf, x, baseline - 24 + (float)size * 0.36F,
                     (struct pdf_style){(float)size, PDF_GOLD, PDF_CENTRE}, "★");
        }
    }
}

static struct phrase name_of(const struct certificate *certificate)
{
    const struct person *person = &certificate->standing->person;
    return person->name[0]
               ? phrase_of("%s", person->name)
               : string_filled(certificate->language, STRING_PAPER_NUMBERED, person->number, NULL);
}

static struct phrase deed_of(const struct certificate *certificate)
{
    return string_filled(certificate->language,
                         certificate->prize < PRIZE_COUNT ? STRING_PAPER_CERTIFICATE_WON
                                                          : STRING_PAPER_CERTIFICATE_TOOK_PART,
                         phrase_of_int(certificate->contest->rules.target).text, NULL);
}

/* A Chinese certificate is set out as a letter, with the class and the name at its head. */
static void draw_letter(const struct certificate *certificate, float top)
{
    enum { SIZE = 23, SPACE = 12 };
    struct pdf *pdf = certificate->pdf;
    const char *to = words(certificate, STRING_PAPER_CERTIFICATE_TO);
    float right = certificate->page.width - TEXT_INSET - pdf_text_width(pdf, to, SIZE) - SPACE;
    float left = TEXT_INSET + SPACE;
    left += pdf_text(pdf, TEXT_INSET, top + 56, (struct pdf_style){SIZE, PDF_BLACK, PDF_LEFT, 200},
                     certificate->standing->class_name);
    float width = pdf_text(pdf, left + SPACE, top + 56,
                           (struct pdf_style){38, PDF_BLACK, PDF_LEFT, right - left - 2 * SPACE},
                           name_of(certificate).text) +
                  2 * SPACE;
    pdf_line(pdf, left, left + width, top + 65, PDF_FIRM);
    struct pdf_style plain = {SIZE, PDF_BLACK, PDF_LEFT};
    pdf_text(pdf, left + width + SPACE, top + 56, plain, to);
    pdf_text(pdf, TEXT_INSET + 2 * SIZE, top + 110, plain, deed_of(certificate).text);
    pdf_text(pdf, TEXT_INSET + 2 * SIZE, top + 254, plain,
             words(certificate, STRING_PAPER_CERTIFICATE_END));
}

static void draw_centred(const struct certificate *certificate, float top)
{
    struct pdf *pdf = certificate->pdf;
    float middle = certificate->page.width / 2;
    float room = certificate->page.width - 2 * TEXT_INSET;
    struct pdf_style plain = {16, PDF_BLACK, PDF_CENTRE, room};
    pdf_text(pdf, middle, top + 14, plain, words(certificate, STRING_PAPER_CERTIFICATE_TO));
    float width =
        pdf_text(pdf, middle, top + 62, (struct pdf_style){42, PDF_BLACK, PDF_CENTRE, room},
                 name_of(certificate).text);
    width = fmaxf(width, room / 2);
    pdf_line(pdf, middle - width / 2, middle + width / 2, top + 75,
             (struct pdf_stroke){1, PDF_GOLD});
    pdf_text(pdf, middle, top + 96, plain, certificate->standing->class_name);
    pdf_text(pdf, middle, top + 128, plain, deed_of(certificate).text);
    pdf_text(pdf, TEXT_INSET, certificate->page.height - 100,
             (struct pdf_style){22, PDF_BLACK, PDF_LEFT},
             words(certificate, STRING_PAPER_CERTIFICATE_END));
}

static void draw_prize(const struct certificate *certificate, float baseline)
{
    static const enum string names[PRIZE_COUNT + 1] = {
        STRING_PAPER_FIRST_PRIZE, STRING_PAPER_SECOND_PRIZE, STRING_PAPER_THIRD_PRIZE,
        STRING_PAPER_TAKING_PART};
    float middle = certificate->page.width / 2;
    float width =
        pdf_text(certificate->pdf, middle, baseline, (struct pdf_style){54, PDF_RED, PDF_CENTRE},
                 words(certificate, names[certificate->prize]));
    for (int side = -1; side <= 1; side += 2)
        draw_laurel(certificate->pdf,
                    (struct pdf_point){middle + (float)side * (width / 2 + 44), baseline - 18},
                    (float)side);
}

/* The device may not know the date, so the teacher writes it under the signature. */
static void draw_signature(const struct certificate *certificate, float baseline)
{
    struct pdf *pdf = certificate->pdf;
    struct pdf_style style = {15, PDF_BLACK, PDF_RIGHT};
    float right = certificate->page.width - TEXT_INSET;
    float left = right - 150;
    pdf_text(pdf, left - 6, baseline - 36, style, words(certificate, STRING_PAPER_SIGNED));
    pdf_line(pdf, left, right, baseline - 33, PDF_LIGHT);
    pdf_text(pdf, left - 6, baseline, style, words(certificate, STRING_PAPER_DATED));
    pdf_line(pdf, left, right, baseline + 3, PDF_LIGHT);
}

static void draw_certificate(const struct certificate *certificate)
{
    struct pdf_rect page = certificate->page;
    float top = page.height / 2 - 128;
    bool is_letter = strcmp(languages[certificate->language].code, "zh") == 0;
    draw_frame(certificate->pdf, page);
    draw_heading(certificate, top - 20);
    (is_letter ? draw_letter : draw_centred)(certificate, top);
    draw_prize(certificate, top + (is_letter ? 195 : 208));
    draw_seal(certificate->pdf, (struct pdf_point){page.width / 2, page.height - 124},
              certificate->contest->rules.target);
    draw_signature(certificate, page.height - 84);
    /* The teacher has to know whose name to finish by hand. */
    const struct person *person = &certificate->standing->person;
    if (person->number[0] && pdf_leaves_gap(certificate->pdf, person->name))
        pdf_text(
            certificate->pdf, TEXT_INSET, page.height - 68,
            (struct pdf_style){9, PDF_GREY, PDF_LEFT},
            string_filled(certificate->language, STRING_PUPIL_NUMBER, person->number, NULL).text);
}

struct rank {
    int ahead, row;
};

static int compare_ranks(const void *first, const void *second)
{
    const struct rank *a = first;
    const struct rank *b = second;
    return a->ahead != b->ahead ? a->ahead - b->ahead : a->row - b->row;
}

bool certificates_write(const struct standings *standings, struct prizes prizes,
                        enum language language, enum paper paper, const char *path,
                        struct message *message)
{
    if (standings->count == 0)
        return message_set(message, STRING_NO_CERTIFICATES, NULL, NULL);
    struct rank *ranks = calloc((size_t)standings->count, sizeof *ranks);
    if (!ranks)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    for (int i = 0; i < standings->count; i++)
        ranks[i] = (struct rank){count_ahead(standings, i), i};
    qsort(ranks, (size_t)standings->count, sizeof *ranks, compare_ranks);

    struct pdf *pdf = pdf_create(string_in(language, STRING_PAPER_CERTIFICATES), message);
    for (int i = 0; pdf && i < standings->count; i++) {
        const struct standing *standing = &standings->rows[ranks[i].row];
        draw_certificate(&(struct certificate){pdf, language, &standings->contest, standing,
                                               prize_of(&standing->result, ranks[i].ahead, prizes),
                                               pdf_add_page(pdf, paper, true)});
    }
    bool saved = pdf && pdf_save(pdf, path, message);
    pdf_destroy(pdf);
    free(ranks);
    return saved;
}
