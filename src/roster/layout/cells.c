#include "roster/layout/cells.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

static const char digits[] = "0123456789";

static const char total_words[] =
    "total totals subtotal count sum average mean median maximum minimum highest lowest "
    "gesamt summe anzahl effectif totale totaal";
static const char total_parts[] =
    "合计 总计 共计 小计 总数 人数 平均 总分 最高分 最低分 及格 优秀率 合計 總計";
static const char note_words[] =
    "class classes roster register school teacher students pupils names printed updated generated "
    "exported signature signed notes semester attendance boys girls mr mrs ms miss sheet period "
    "group academy elementary primary kindergarten homeroom klasse grade year possible";
/* These are surnames too, unless they come with a figure. */
static const char doubtful_note_words[] = "list page room date term note";
static const char lone_note_words[] = "date points key legend";
static const char note_parts[] =
    "名单 名册 名單 名冊 年级 年級 班级 学年 学期 学校 小学 中学 教师 班主任 "
    "制表 填表 审核 备注 说明 日期 签字 签名 盖章 男生 女生 以下空白 "
    "信息表 登记表 成绩 一览 统计 封面";

static bool has_word(const char *words, const char *cell)
{
    struct cell lower = cell_lowered(cell);
    for (char *rest = lower.text; rest;) {
        if (words_include(words, strsep(&rest, " .,:;()[]/0123456789")))
            return true;
    }
    return false;
}

static void drop_ending(char *text, const char *ending)
{
    size_t length = strlen(text);
    if (length > strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0)
        text[length - strlen(ending)] = '\0';
}

bool cell_is_sex(const char *cell)
{
    return !strchr(cell, ' ') &&
           words_include("男 女 m f male female boy girl", cell_lowered(cell).text);
}

/* Such as 李平均, which is no average. */
static bool is_short_chinese_name(const char *cell)
{
    return cell_han_length(cell) == 3 && cell_starts_with_surname(cell);
}

bool cell_is_total(const char *cell)
{
    if (is_short_chinese_name(cell))
        return false;
    struct cell text = cell_lowered(cell);
    if (words_occur_in(total_parts, text.text) ||
        (strncmp(text.text, "共", strlen("共")) == 0 && words_occur_in("人 名", text.text)))
        return true;
    /* Sum is a surname too, so the word must stand alone or with a figure. */
    bool may_be_a_name = text.text[strspn(text.text, "abcdefghijklmnopqrstuvwxyz")] &&
                         !strpbrk(text.text, "0123456789:");
    text.text[strspn(text.text, "abcdefghijklmnopqrstuvwxyz")] = '\0';
    return strcmp(text.text, "total") == 0 ||
           (!may_be_a_name && words_include(total_words, text.text));
}

bool cell_is_group(const char *cell)
{
    struct cell lower = cell_lowered(cell);
    char *text = lower.text;
    drop_ending(text, ":");
    const char *ending = strstr(text, "组");
    if (ending && strcmp(ending, "组") == 0)
        return !cell_starts_with_surname(cell);
    const char *first = strsep(&text, " ");
    return text ? words_include("group table team", first) && !strchr(text, ' ')
                : words_include("boys girls 男生 女生", first);
}

bool cell_is_note(const char *cell)
{
    struct cell text = cell_plain(cell);
    if (cell_is_group(cell) || strstr(text.text, " = ") ||
        words_include(lone_note_words, cell_lowered(cell).text))
        return true;
    const char *class_word = strstr(text.text, "班");
    if ((class_word && class_word > text.text) || strstr(text.text, "老师") ||
        strchr(text.text, ':') || cell_is_total(cell) || (cell[0] == '#' && cell[1] == ' '))
        return true;
    bool has_figure = strpbrk(text.text, digits);
    if ((words_occur_in(note_parts, text.text) && !is_short_chinese_name(cell)) ||
        (has_figure && words_occur_in("人 页 年 月 组", text.text)))
        return true;
    return has_word(note_words, cell) || (has_figure && has_word(doubtful_note_words, cell));
}

bool cell_is_rounded(const char *cell)
{
    return isdigit((unsigned char)cell[0]) &&
           strncasecmp(cell + strspn(cell, "0123456789.,"), "E+", 2) == 0;
}

static bool is_date(const char *text)
{
    size_t lengths[3];
    for (int i = 0; i < 3; i++) {
        lengths[i] = strspn(text, digits);
        text += lengths[i];
        if (lengths[i] == 0 || (i < 2 && (!*text || !strchr("-./", *text++))))
            return false;
    }
    return lengths[1] <= 2 && lengths[0] <= 4 && lengths[2] <= 4 && lengths[0] + lengths[2] > 3 &&
           lengths[0] != 3 && lengths[2] != 3;
}

struct cell cell_number(const char *cell)
{
    static const char *const endings[] = {"\"", ".", ",", ")", "]", ":", "号", "號", " "};
    struct cell number = {""};
    struct cell copy = cell_plain(cell);
    char *text = copy.text + strspn(copy.text, "=\"'#([ ");
    if (strncasecmp(text, "No.", 3) == 0)
        text += 3 + (text[3] == ' ');
    for (int i = 0; i < LENGTH(endings); i++)
        drop_ending(text, endings[i]);
    char *point = text + strspn(text, digits);
    size_t zeros = *point == '.' || *point == ',' ? strspn(point + 1, "0") : 0;
    if (zeros > 0 && zeros < 3 && !point[1 + zeros])
        *point = '\0';

    size_t length =
        strspn(text, "0123456789-_./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    if (!text[length] && strpbrk(text, digits) && !is_date(text))
        memcpy(number.text, text, length + 1);
    return number;
}

static struct cell turned_round(const char *cell)
{
    struct cell name;
    snprintf(name.text, sizeof name.text, "%s", cell);
    char *wide_comma = strstr(name.text, "，");
    if (wide_comma)
        memcpy(wide_comma, ",  ", sizeof "，" - 1);
    char *rest = name.text;
    const char *family = strsep(&rest, ",");
    const char *given = strsep(&rest, ",");
    const char *suffix = rest ? rest : "";
    struct cell turned = {""};
    if (!given || strpbrk(cell, "(=\"") || strchr(suffix, ',')) {
        snprintf(turned.text, sizeof turned.text, "%s", cell);
        return turned;
    }
    given += strspn(given, " ");
    bool is_suffix = words_include("jr jr. sr sr. ii iii iv", cell_lowered(given).text);
    if (is_suffix && !rest)
        snprintf(turned.text, sizeof turned.text, "%s", cell);
    else if (is_suffix)
        snprintf(turned.text, sizeof turned.text, "%.100s %.100s %.20s", suffix, family, given);
    else if (cell_han_length(family) && cell_han_length(given))
        snprintf(turned.text, sizeof turned.text, "%.126s%.126s", family, given);
    else
        snprintf(turned.text, sizeof turned.text, "%.126s %.100s %.20s", given, family, suffix);
    return turned;
}

struct cell cell_name(const char *cell)
{
    struct cell turned = turned_round(cell);
    struct cell name;
    size_t length = 0;
    uint32_t before = 0;
    bool spaced = false;
    for (const char *next = turned.text; *next;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        if (character == ' ' || character == UTF8_INVALID) {
            spaced = length > 0;
            continue;
        }
        if (spaced && !(is_han(before) && is_han(character)))
            name.text[length++] = ' ';
        while (start < next)
            name.text[length++] = *start++;
        before = character;
        spaced = false;
    }
    name.text[length] = '\0';
    return name;
}

enum likeness cell_likeness(const char *cell)
{
    enum { WORD_MOST = 6, HAN_MOST = 12 };
    struct cell text = cell_plain(cell);
    int letters = 0;
    int han = 0;
    int words = 1;
    const char *next = text.text;
    for (uint32_t c; (c = utf8_next(&next));) {
        letters += is_letter(c);
        han += is_han(c);
        words += c == ' ';
    }
    if (letters == 0 || words > WORD_MOST || han > HAN_MOST || cell_is_sex(cell) ||
        cell_is_note(cell) || strpbrk(text.text, "{}<>\\") || strchr(text.text + 1, '@') ||
        strchr(text.text + 1, '='))
        return UNLIKE_A_NAME;
    if (strpbrk(text.text, digits))
        return letters > 2 || han > 1 ? BARELY_A_NAME : UNLIKE_A_NAME;
    if (letters == 1)
        return BARELY_A_NAME;
    if (han > 0)
        return han <= 4 && cell_starts_with_surname(cell) ? LIKE_A_CHINESE_NAME : LIKE_ONE_WORD;
    return words > 1 ? LIKE_A_FULL_NAME : LIKE_ONE_WORD;
}
