#include "ui/listing.h"

#include <string.h>

#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { GRID_GAP = 10 };

struct rect toolbar_rest(const struct page *page)
{
    struct rect rest = page_inside(page);
    cut_bar_top(page, &rest);
    if (is_portrait(page))
        cut_bar_bottom(page, &rest);
    return rest;
}

static struct button pager(const struct page *page, const struct grid *grid, bool forward)
{
    struct button button = button_of(page, forward ? "next" : "previous",
                                     forward ? STRING_NEXT_PAGE : STRING_PREVIOUS_PAGE,
                                     forward ? SYMBOL_DOWN : SYMBOL_UP, VERB_LIST_PAGE);
    int target = grid->page + (forward ? 1 : -1);
    button.control.action.argument = target;
    button.control.disabled = target < 0 || target >= grid->pages;
    return button;
}

/* The number is cut off the right of *bar. */
static void describe_page_number(struct page *page, const struct grid *grid, struct rect *bar)
{
    struct phrase number = phrase_of("%d/%d", grid->page + 1, grid->pages);
    int size = scaled(page, 28);
    /* The widest digits set the width, so that no button moves as the pages turn. */
    int width = page_text_width(page, grid->pages > 9 ? "00/00" : "0/0", size);
    struct rect place = rect_cut_right(bar, width + scaled(page, GAP));
    page_label(page, "page", place, number.text, number.text);
    page_text(page, place, number.text, (struct lettering){size, COLOUR_QUIET, ALIGN_CENTRE});
}

void toolbar_describe(struct page *page, const struct toolbar *toolbar)
{
    struct rect rest = page_inside(page);
    struct rect heading = cut_bar_top(page, &rest);
    button_describe_wordless(page,
                             button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_LIST_BACK),
                             cut_square_left(page, &heading));
    bool portrait = is_portrait(page);
    struct rect bottom = cut_bar_bottom(page, &rest);
    struct rect *bar = portrait ? &bottom : &heading;
    int gap = scaled(page, portrait ? 4 : GRID_GAP);

    const struct grid *grid = toolbar->grid;
    if (grid && grid->pages > 1) {
        for (int forward = 1; forward >= 0; forward--) {
            button_describe_wordless(page, pager(page, grid, forward),
                                     rect_cut_right(bar, bar->height));
            if (forward)
                describe_page_number(page, grid, &heading);
            if (portrait || !forward)
                rect_cut_right(bar, gap);
        }
    }
    int width = portrait ? (bar->width + gap) / max_int(1, toolbar->count) - gap
                         : scaled(page, toolbar->count > 2 ? 136 : 230);
    for (int i = toolbar->count - 1; i >= 0; i--) {
        button_describe(page, toolbar->tools[i], rect_cut_right(bar, width));
        rect_cut_right(bar, gap);
    }
    toolbar_describe_title(page, heading, toolbar->title);
}

void toolbar_describe_title(struct page *page, struct rect rect, const char *title)
{
    page_label(page, "title", rect, title, NULL);
    prose_line(page, rect_inset(rect, scaled(page, 6), 0), title,
               (struct lettering){scaled(page, 44), COLOUR_PAPER, ALIGN_LEFT});
}

void toolbar_describe_note(struct page *page, struct rect *rest, const char *text)
{
    struct rect place = rect_cut_bottom(rest, scaled(page, is_portrait(page) ? 84 : 42));
    rect_cut_bottom(rest, scaled(page, GRID_GAP));
    page_label(page, "note", place, text, NULL);
    prose_paragraph(page, place, text,
                    (struct lettering){scaled(page, 28), COLOUR_QUIET, ALIGN_CENTRE});
}

static struct grid fit(struct rect area, int gap, struct size cell, int count, int page_number)
{
    struct grid grid = {area, max_int(1, (area.width + gap) / (cell.width + gap)),
                        max_int(1, (area.height + gap) / (cell.height + gap)), gap};
    int fewest = (grid.columns * 2 + 2) / 3;
    grid.columns = clamp_int((count + grid.rows - 1) / grid.rows, fewest, grid.columns);

    int size = grid.columns * grid.rows;
    grid.pages = max_int(1, (count + size - 1) / size);
    grid.page = clamp_int(page_number, 0, grid.pages - 1);
    grid.first = grid.page * size;
    grid.end = min_int(count, grid.first + size);
    return grid;
}

/* Takes the columns that let the cells grow most, and no more of the area than `most` allows. */
static void spread(struct grid *grid, struct size least, struct size most)
{
    struct grid best = *grid;
    for (int columns = 1, largest = 0; columns <= grid->columns; columns++) {
        int rows = (grid->end + columns - 1) / columns;
        struct rect cell = rect_cell(grid->area, columns, rows, grid->gap, 0);
        int growth = min_int(cell.width * least.height, cell.height * least.width);
        if (rows <= grid->rows && growth > largest) {
            largest = growth;
            best.columns = columns;
            best.rows = rows;
        }
    }
    best.area =
        rect_around(rect_centre(best.area), min_int(best.area.width, best.columns * most.width),
                    min_int(best.area.height, best.rows * most.height));
    *grid = best;
}

struct grid grid_of(const struct page *page, struct rect area, struct size least, int count,
                    int page_number)
{
    int finger = scaled_control(page, BAR_HEIGHT);
    struct size cell = {max_int(scaled(page, least.width), finger),
                        max_int(scaled(page, least.height), finger)};
    struct grid grid = fit(area, scaled(page, GRID_GAP), cell, count, page_number);
    if (grid.pages == 1 && count > 0)
        spread(&grid, cell, (struct size){cell.width + scaled(page, 400), cell.height * 3});
    return grid;
}

struct grid grid_of_text(const struct page *page, struct rect area, struct size least, int count,
                         int page_number)
{
    return fit(area, 0, (struct size){scaled(page, least.width), scaled(page, least.height)}, count,
               page_number);
}

struct rect grid_cell(const struct grid *grid, int index)
{
    return rect_cell(grid->area, grid->columns, grid->rows, grid->gap, index - grid->first);
}

/* The note is cut off the bottom of *rest. One that is too long for a line takes two close ones. */
static void describe_note(struct page *page, struct rect *rest, const char *note,
                          struct lettering lettering)
{
    int least = prose_least_size(page);
    int pitch = least + 2 + least / 24;
    const char *space = strchr(note + strlen(note) * 2 / 5, ' ');
    if (!space || rest->height < 3 * pitch || page_text_width(page, note, least) <= rest->width) {
        prose_line(page, rect_cut_bottom(rest, rest->height * 44 / 100), note, lettering);
        return;
    }
    lettering.size = least;
    prose_line(page, rect_cut_bottom(rest, pitch), space + 1, lettering);
    prose_line(page, rect_cut_bottom(rest, pitch),
               phrase_of("%.*s", (int)(space - note), note).text, lettering);
}

void tile_describe(struct page *page, const struct tile *tile)
{
    const struct control *control = &tile->control;
    uint32_t ink = tile->fill ? button_describe_filled(page, control, tile->fill)
                              : button_describe_box(page, control, false);
    uint32_t quiet = ink == COLOUR_PAPER ? COLOUR_QUIET : ink;
    struct rect rest = rect_inset(control->rect, scaled(page, 12), scaled(page, 7));
    bool has_symbol = tile->symbol && rest.height >= scaled(page, 220);
    /* The sizes below are in hundredths of this unit. */
    int unit = clamp_int(min_int(rest.height * (has_symbol ? 50 : 80) / 100, rest.width * 2 / 5),
                         scaled(page, 100), scaled(page, 220));
    rest = rect_around(rect_centre(rest), rest.width,
                       min_int(rest.height, unit * (has_symbol ? 172 : 92) / 100));
    if (has_symbol)
        page_text(page, rect_cut_top(&rest, unit * 80 / 100), tile->symbol,
                  (struct lettering){unit * 66 / 100, ink == COLOUR_PAPER ? COLOUR_RESULT : ink,
                                     ALIGN_CENTRE});
    if (tile->note)
        describe_note(
            page, &rest, tile->note,
            (struct lettering){min_int(unit * 25 / 100, scaled(page, 38)), quiet, ALIGN_CENTRE});
    prose_line(page, rest, control->text,
               (struct lettering){unit * (tile->note ? 32 : 44) / 100, ink, ALIGN_CENTRE});
}
