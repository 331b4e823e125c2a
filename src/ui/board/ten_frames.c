#include "ui/board/ten_frames.h"

/* Returns the distance between dots, where half of that parts the frames. */
static int pitch_with(struct rect area, int frames, int columns)
{
    int rows = (frames + columns - 1) / columns;
    return min_int(2 * area.width / (11 * columns - 1), 2 * area.height / (5 * rows - 1));
}

void ten_frames_describe(struct page *page, struct rect area, int number, uint32_t colour,
                         uint32_t unlit)
{
    int frames = max_int(1, (number + 9) / 10);
    int columns = 1;
    for (int more = 2; more <= frames; more++) {
        if (pitch_with(area, frames, more) > pitch_with(area, frames, columns))
            columns = more;
    }
    int pitch = pitch_with(area, frames, columns);
    int rows = (frames + columns - 1) / columns;
    area =
        rect_around(rect_centre(area), pitch * (11 * columns - 1) / 2, pitch * (5 * rows - 1) / 2);
    int side = max_int(2, pitch * 88 / 200 * 2);
    for (int i = 0; i < 10 * frames; i++) {
        struct rect frame = rect_cell(area, columns, rows, pitch / 2, i / 10);
        struct point centre = {frame.x + i % 5 * pitch + pitch / 2,
                               frame.y + i % 10 / 5 * pitch + pitch / 2};
        page_box(page, rect_around(centre, side, side), side, i < number ? colour : unlit);
    }
}
