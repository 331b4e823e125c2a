#include "roster/layout/remarks.h"

#include <string.h>

#include "roster/cell.h"

void row_count_add(struct row_count *rows, int line)
{
    if (rows->count++ == 0)
        rows->first_line = line;
}

void quote_add(struct phrase *words, const char *cell)
{
    enum { QUOTE_LIMIT = 40 };
    struct phrase line = phrase_cut(cell_on_one_line(cell).text, QUOTE_LIMIT);
    if (!strstr(words->text, "…") &&
        !strstr(phrase_of(", %s,", words->text).text, phrase_of(", %s,", line.text).text))
        phrase_append(words, "%s%s", words->text[0] ? ", " : "",
                      strlen(words->text) < QUOTE_LIMIT ? line.text : "…");
}

void remark_on_rows(struct class_list *list, enum string remark, struct row_count rows)
{
    if (rows.count > 0)
        list_remark(list, remark, phrase_of_int(rows.first_line).text,
                    phrase_of_int(rows.count).text);
}

void remark_quoting(struct class_list *list, enum string remark, const struct phrase *words)
{
    if (words->text[0])
        list_remark(list, remark, words->text, NULL);
}
