#include "export/parents.h"

#include <math.h>
#include <stdlib.h>

#include "export/home_hands.h"
#include "records/calendar.h"
#include "records/classes.h"

/* Measures are in points. */
enum { MARGIN = 44, GAP = 13 };

struct child {
    struct phrase class_name;
    struct pupil_stats stats;
    struct history history;
};

struct parents {
    struct settings settings;
    int count;
    struct child children[];
};

static bool read_class(struct parents *parents, struct store *store, int64_t class_id,
                       int64_t pupil, struct message *message)
{
    struct class_stats class;
    if (!stats_of_class(store, class_id, &class, message))
        return false;
    for (int i = 0; i < class.count; i++) {
        if (pupil != NOBODY && class.pupils[i].pupil.id != pupil)
            continue;
        struct child *child = &parents->children[parents->count++];
        *child = (struct child){phrase_of("%s", class.name), class.pupils[i]};
        if (!stats_of_pupil(store, child->stats.pupil.id, &child->history, message))
            return false;
    }
    return true;
}

static bool read_classes(struct parents *parents, struct store *store, const struct roster *roster,
                         int64_t class_id, int64_t pupil, struct message *message)
{
    for (int i = 0; i < roster->count; i++) {
        int64_t id = roster->classes[i].id;
        if ((class_id == EVERY_CLASS || id == class_id) &&
            !read_class(parents, store, id, pupil, message))
            return false;
    }
    return parents->count > 0 ||
           message_set(message, pupil == NOBODY ? STRING_NO_PARENTS_PAGES : STRING_RECORDS_GONE,
                       NULL, NULL);
}

struct parents *parents_read(struct store *store, int64_t class_id, int64_t pupil,
                             const struct settings *settings, struct message *message)
{
    struct roster roster = {0};
    struct parents *parents = NULL;
    if (classes_read(store, &roster, message)) {
        int capacity = CLASS_SIZE_MAX * (class_id == EVERY_CLASS ? roster.count : 1);
        parents = malloc(sizeof *parents + (size_t)capacity * sizeof *parents->children);
        if (parents)
            *parents = (struct parents){*settings};
        else
            message_init(message, STRING_NO_MEMORY, NULL, NULL);
    }
    if (parents && !read_classes(parents, store, &roster, class_id, pupil, message)) {
        free(parents);
        parents = NULL;
    }
    roster_finish(&roster);
    return parents;
}

/* The parts of a page are drawn from the top down, and each moves `top` past itself. */
struct letter {
    struct pdf *pdf;
    enum language language;
    const struct child *child;
    float left, width, top;
};

static const char *words(const struct letter *letter, enum string string)
{
    return string_in(letter->language, string);
}

static struct pdf_style line_style(const struct letter *letter, float size, uint32_t colour)
{
    return (struct pdf_style){size, colour, PDF_LEFT, letter->width};
}

static void draw_heading(struct letter *letter, enum string heading, const char *note)
{
    pdf_text(letter->pdf, letter->left, letter->top + 32, line_style(letter, 15, PDF_RED),
             words(letter, heading));
    pdf_text(letter->pdf, letter->left, letter->top + 50, line_style(letter, 11, PDF_BLACK), note);
    letter->top += 62;
}

static void draw_name(struct letter *letter, int64_t date)
{
    const struct person *person = &letter->child->stats.pupil.person;
    struct phrase number =
        string_filled(letter->language, STRING_PUPIL_NUMBER, person->number, NULL);
    struct phrase about = letter->child->class_name;
    if (person->name[0] && person->number[0])
        phrase_append(&about, " · %s", number.text);
    struct pdf *pdf = letter->pdf;
    float right = letter->left + letter->width;
    pdf_text(pdf, letter->left, letter->top, line_style(letter, 12, PDF_RED),
             words(letter, STRING_PAPER_PARENTS_TITLE));
    pdf_line(pdf, letter->left, right, letter->top + 8, (struct pdf_stroke){1.5F, PDF_GOLD});
    pdf_text(pdf, right, letter->top, (struct pdf_style){11, PDF_GREY, PDF_RIGHT},
             calendar_phrase(date).text);
    pdf_text(pdf, letter->left, letter->top + 44, line_style(letter, 30, PDF_BLACK),
             person->name[0] ? person->name : number.text);
    pdf_text(pdf, letter->left, letter->top + 64, line_style(letter, 12, PDF_BLACK), about.text);
    letter->top += 78;
}

static void draw_figures(struct letter *letter)
{
    enum { HEIGHT = 62 };
    const struct pupil_stats *stats = &letter->child->stats;
    const struct progress *progress = &stats->pupil.progress;
    int counted = stats->ever.alone + stats->ever.helped + stats->ever.missed;
    const struct {
        enum string caption;
        struct phrase figure;
    } figures[] = {
        {STRING_PAPER_JOURNEY_STARS,
         phrase_of("★ %d / %d", journey_stars(&progress->journey), CHAPTER_COUNT * STARS_MAX)},
        {STRING_PAPER_HANDS_PLAYED, phrase_of_int(stats->ever.hands)},
        {STRING_PAPER_SHARE_ALONE,
         counted ? phrase_of("%d%%", round_int(100.F * (float)stats->ever.alone / (float)counted))
                 : phrase_of("–")},
        {STRING_PAPER_LEVEL_NOW,
         phrase_of("%d / %d", progress_level_played(progress), LEVEL_COUNT)}};
    int count = LENGTH(figures);
    float across = (letter->width + GAP) / (float)count;
    for (int i = 0; i < count; i++) {
        struct pdf_rect box = {letter->left + (float)i * across, letter->top, across - GAP, HEIGHT};
        float middle = box.x + box.width / 2;
        pdf_box(letter->pdf, box, 9, (struct pdf_stroke){1.5F, PDF_GOLD});
        pdf_text(letter->pdf, middle, box.y + 32,
                 (struct pdf_style){23, PDF_RED, PDF_CENTRE, box.width - 16},
                 figures[i].figure.text);
        pdf_text(letter->pdf, middle, box.y + 50,
                 (struct pdf_style){10, PDF_GREY, PDF_CENTRE, box.width - 12},
                 words(letter, figures[i].caption));
    }
    letter->top += HEIGHT;
}

static void draw_plot(struct letter *letter)
{
    enum { STEP = 20, HEIGHT = (LEVEL_COUNT - 1) * STEP };
    const struct history *history = &letter->child->history;
    struct pdf *pdf = letter->pdf;
    draw_heading(letter, STRING_PAPER_PLOT, words(letter, STRING_PAPER_PLOT_NOTE));
    float left = letter->left + 16;
    float right = letter->left + letter->width - 3;
    float bottom = letter->top + 4 + HEIGHT;
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        float y = bottom - (float)((level - 1) * STEP);
        pdf_text(pdf, letter->left, y + 3, line_style(letter, 9, PDF_GREY),
                 phrase_of_int(level).text);
        pdf_line(pdf, left, right, y, PDF_FAINT);
    }
    /* A single hand is drawn as a level line. */
    int count = max_int(history->point_count, 2);
    struct pdf_point points[PLOT_POINTS];
    for (int i = 0; i < count; i++)
        points[i] = (struct pdf_point){
            left + (right - left) * (float)i / (float)(count - 1),
            bottom - (float)((history->levels[min_int(i, history->point_count - 1)] - 1) * STEP)};
    pdf_path(pdf, points, count, (struct pdf_stroke){2.6F, PDF_GOLD});
    pdf_box(pdf, (struct pdf_rect){right - 3, points[count - 1].y - 3, 6, 6}, 3,
            (struct pdf_stroke){2, PDF_RED});
    pdf_text(pdf, left, bottom + 15, line_style(letter, 9, PDF_GREY),
             words(letter, STRING_PAPER_PLOT_FIRST));
    pdf_text(pdf, right, bottom + 15, (struct pdf_style){9, PDF_GREY, PDF_RIGHT},
             words(letter, STRING_PAPER_PLOT_LATEST));
    letter->top = bottom + 15;
}

static void draw_solved(struct letter *letter, const struct puzzle *puzzle)
{
    float width =
        (float)(puzzle->hand.count * (PAPER_CARD_WIDTH + PAPER_CARD_GAP) - PAPER_CARD_GAP);
    puzzle_draw_cards(letter->pdf, letter->left + width / 2, letter->top, &puzzle->hand);
    pdf_text(letter->pdf, letter->left + width + 28, letter->top + 32,
             line_style(letter, 22, PDF_BLACK), puzzle_answer(puzzle).text);
    letter->top += PAPER_CARD_HEIGHT;
}

/* A child who has solved nothing alone gets an example in place of a hand of their own. */
static void draw_best(struct letter *letter, const struct puzzle *example)
{
    const struct history *history = &letter->child->history;
    bool has_best = history->best_hand.count > 0;
    draw_heading(letter, has_best ? STRING_PAPER_PROUD : STRING_PAPER_EXAMPLE,
                 words(letter, has_best ? STRING_PAPER_PROUD_NOTE : STRING_PAPER_EXAMPLE_NOTE));
    draw_solved(letter,
                has_best ? &(struct puzzle){history->best_hand, history->best_rules} : example);
}

static void draw_home_hands(struct letter *letter, const struct puzzle *puzzles, float bottom)
{
    draw_heading(letter, STRING_PAPER_AT_HOME_TITLE,
                 puzzles_task(puzzles, HOME_HANDS, letter->language).text);
    float across = (letter->width + GAP) / HOME_HANDS;
    float height = fminf(190, bottom - letter->top - 56);
    struct phrase answers = phrase_of("%s", words(letter, STRING_PAPER_KEY));
    for (int i = 0; i < HOME_HANDS; i++) {
        puzzle_draw(letter->pdf,
                    (struct pdf_rect){letter->left + (float)i * across, letter->top + 8,
                                      across - GAP, height},
                    i + 1, &puzzles[i]);
        phrase_append(&answers, "     %d:  %s", i + 1, puzzle_answer(&puzzles[i]).text);
    }
    pdf_text(letter->pdf, letter->left, letter->top + height + 26, line_style(letter, 10, PDF_GREY),
             words(letter, STRING_PAPER_ADVICE));
    pdf_turn(letter->pdf, (struct pdf_point){letter->left + letter->width / 2, bottom - 7}, 180);
    pdf_text(letter->pdf, 0, 0, (struct pdf_style){8, PDF_GREY, PDF_CENTRE}, answers.text);
    pdf_turn_back(letter->pdf);
}

static void draw_page(struct letter *letter, const struct parents *parents, enum paper paper,
                      int64_t date)
{
    struct pdf_rect area = pdf_inset(pdf_add_page(letter->pdf, paper, false), MARGIN);
    letter->left = area.x;
    letter->width = area.width;
    letter->top = area.y;
    const struct child *child = letter->child;
    struct puzzle puzzles[1 + HOME_HANDS];
    home_hands_choose(puzzles, &child->stats.pupil, &child->history, &parents->settings);

    draw_name(letter, date);
    if (child->history.hands > 0) {
        draw_figures(letter);
        draw_plot(letter);
    } else {
        draw_heading(letter, STRING_PAPER_NOT_BEGUN, words(letter, STRING_PAPER_NOT_BEGUN_NOTE));
    }
    draw_best(letter, &puzzles[HOME_HANDS]);
    draw_home_hands(letter, puzzles, area.y + area.height);
}

bool parents_write(const struct parents *parents, enum language language, enum paper paper,
                   int64_t date, const char *path, struct message *message)
{
    /* The title names nobody, since each page may be sent to a different home. */
    struct pdf *pdf = pdf_create(string_in(language, STRING_PAPER_PARENTS_TITLE), message);
    if (!pdf)
        return false;
    for (int i = 0; i < parents->count; i++)
        draw_page(&(struct letter){pdf, language, &parents->children[i]}, parents, paper, date);
    bool saved = pdf_save(pdf, path, message);
    pdf_destroy(pdf);
    return saved;
}
