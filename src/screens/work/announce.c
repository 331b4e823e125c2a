#include "screens/work/announce.h"

#include "screens/players.h"
#include "ui/prose.h"

void announce_to_room(struct page *page, const struct person *person)
{
    struct view own = page->view;
    if (page_take_gallery(page)) {
        struct rect area = page_bounds(page);
        area = rect_inset(area, area.width / 24, area.height / 4);
        struct phrase name = person_label(page, person);
        page_label(page, "announced", area, name.text, person->number);
        prose_line(page, area, name.text,
                   (struct lettering){area.height * 8 / 10, COLOUR_GOLD, ALIGN_CENTRE});
    }
    page->view = own;
}
