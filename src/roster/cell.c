#include "roster/cell.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/person.h"
#include "base/utf8.h"

/* These are the commonest surnames, and the first characters of 欧阳, 司马, 上官 and 诸葛. */
static const char surnames[] =
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余"
    "于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷"
    "龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪辛柯庄温季俞章鲁葛伍殷颜"
    "倪聂欧司上诸張劉陳楊黃趙吳孫馬羅鄭謝許"
    "邢岳齐梅牛樊祝焦涂耿翟苗詹甘骆柳舒裴柴盛霍凌鲍阮蒲滕屈饶牟尤穆缪褚娄窦戚岑晏瞿佟臧闵邬";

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
/* These words are surnames too, so they mark a note only beside a digit. */
static const char doubtful_note_words[] = "list page room date term note";
static const char lone_note_words[] = "date points key legend";
static const char note_parts[] =
    "名单 名册 名單 名冊 年级 年級 班级 学年 学期 学校 小学 中学 教师 班主任 "
    "制表 填表 审核 备注 说明 日期 签字 签名 盖章 男生 女生 以下空白 "
    "信息表 登记表 成绩 一览 统计 封面";

struct cell cell_of(const char *text)
{
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%s", text);
    return cell;
}

struct cell cell_between(const char *start, const char *end)
{
    struct cell cell = {""};
    start += strspn(start, " ");
    memcpy(cell.text, start, (size_t)clamp_int((int)(end - start), 0, CELL_LIMIT));
    return cell;
}

struct cell cell_replacing(const char *cell, const char *what, const char *with)
{
    struct cell copy = cell_of(cell);
    for (char *at = copy.text; (at = strstr(at, what));) {
        const char *rest = at + strlen(what);
        at = mempcpy(at, with, strlen(with));
        memmove(at, rest, strlen(rest) + 1);
    }
    return copy;
}

struct cell cell_on_one_line(const char *cell)
{
    return cell_replacing(cell, "\n", " ");
}

struct cell cell_joined(const char *first, const char *second, const char *third)
{
    struct cell cell;
    if (snprintf(cell.text, sizeof cell.text, "%s %s %s", first, second, third) > CELL_LIMIT)
        utf8_drop_last(cell.text);
    return cell;
}

bool cell_is_cut(const char *cell)
{
    enum { LONGEST_CHARACTER = 4 };
    return strlen(cell) >= CELL_LIMIT - LONGEST_CHARACTER;
}

size_t mark_length(const char *text, const char *marks)
{
    const char *end = text;
    utf8_next(&end);
    size_t length = (size_t)(end - text);
    return memmem(marks, strlen(marks), text, length) ? length : 0;
}

const char *find_mark(const char *text, const char *marks)
{
    while (*text && !mark_length(text, marks))
        utf8_next(&text);
    return text;
}

bool ends_with_mark(const char *text, const char *marks)
{
    const char *last = text;
    for (; *text; utf8_next(&text))
        last = text;
    return mark_length(last, marks);
}

const char *after_label(const char *cell)
{
    const char *rest = find_mark(cell, ":：");
    return utf8_next(&rest) ? rest + (*rest == ' ') : cell;
}

bool is_han(uint32_t c)
{
    return (c >= 0x3400 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

bool starts_with_han(const char *text)
{
    return is_han(utf8_next(&text));
}

bool may_be_letter(uint32_t c)
{
    return c < 0x80 ? isalpha((int)c) : c >= 0xC0 && (c < 0x2000 || c > 0x3040);
}

bool word_in(const char *words, const char *word)
{
    size_t length = strchr(word, ' ') ? 0 : strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at, word)); at++) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    }
    return false;
}

bool contains_any(const char *words, const char *text)
{
    size_t text_length = strlen(text);
    while (*words) {
        size_t length = strcspn(words, " ");
        if (memmem(text, text_length, words, length))
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

/* Keeps one space between words, and none between Chinese characters, where it is padding. */
static struct cell without_padding(const char *cell)
{
    struct cell words = cell_of(cell);
    struct cell joined = {""};
    char *end = joined.text;
    uint32_t before = 0;
    for (char *rest = words.text, *word; (word = strtok_r(rest, " \n", &rest));) {
        if (before && !(is_han(before) && starts_with_han(word)))
            *end++ = ' ';
        end = stpcpy(end, word);
        for (const char *next = word; *next;)
            before = utf8_next(&next);
    }
    return joined;
}

static struct cell cell_normalized(const char *cell)
{
    struct cell copy = without_padding(cell);
    utf8_fold_to_ascii(copy.text);
    return copy;
}

struct cell cell_lowercase(const char *cell)
{
    struct cell lower = cell_normalized(cell);
    for (char *at = lower.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

int cell_han_length(const char *cell)
{
    int length = 0;
    for (uint32_t character; (character = utf8_next(&cell));) {
        if (character != ' ' && character != '\n' && !is_han(character))
            return 0;
        length += is_han(character);
    }
    return length;
}

bool cell_starts_with_surname(const char *cell)
{
    return mark_length(cell, surnames);
}

bool cell_is_surname(const char *cell)
{
    return cell_han_length(cell) == 1 || word_in("欧阳 司马 上官 诸葛", cell);
}

static bool has_word(const char *words, struct cell text)
{
    for (char *rest = text.text; rest;) {
        if (word_in(words, strsep(&rest, " .,:;()[]/0123456789")))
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
    return word_in("男 女 m f male female boy girl", cell_lowercase(cell).text);
}

bool cell_is_suffix(const char *cell)
{
    return word_in("jr jr. sr sr. ii iii iv", cell_lowercase(cell).text);
}

/* A name like 李平均 must not be taken for the word 平均 (average). */
static bool is_short_chinese_name(const char *cell)
{
    return cell_han_length(cell) == 3 && cell_starts_with_surname(cell);
}

bool cell_is_total(const char *cell)
{
    if (is_short_chinese_name(cell))
        return false;
    struct cell text = cell_lowercase(cell);
    if (contains_any(total_parts, text.text) ||
        (strncmp(text.text, "共", strlen("共")) == 0 && contains_any("人 名", text.text)))
        return true;
    /* Some of these words are names too, and then only a number or a colon makes a total. */
    char *word_end = text.text + strspn(text.text, "abcdefghijklmnopqrstuvwxyz");
    bool may_be_a_name =
        (*word_end || word_in(NAMES_LIKE_TOTALS, text.text)) && !strpbrk(text.text, "0123456789:");
    *word_end = '\0';
    return strcmp(text.text, "total") == 0 || (!may_be_a_name && word_in(total_words, text.text));
}

bool cell_is_group(const char *cell)
{
    struct cell lower = cell_lowercase(cell);
    char *text = lower.text;
    drop_ending(text, ":");
    if (ends_with_mark(text, "组队"))
        return !cell_starts_with_surname(cell) || cell_han_length(cell) > 2;
    const char *first = strsep(&text, " ");
    return text ? word_in("group table team", first) && !strchr(text, ' ')
                : word_in("boys girls 男生 女生", first);
}

bool cell_is_note(const char *cell)
{
    struct cell lower = cell_lowercase(cell);
    const char *text = lower.text;
    /* 班 is a surname too, so it counts only after the first character. */
    const char *class_word = strstr(text, "班");
    if (cell_is_group(cell) || cell_is_total(cell) || word_in(lone_note_words, text) ||
        (class_word && class_word > text) || contains_any(": 老师", text) || strstr(text, " = ") ||
        strncmp(cell, "# ", 2) == 0)
        return true;
    if (strpbrk(text, digits) &&
        (contains_any("人 页 年 月 组 级 届", text) || has_word(doubtful_note_words, lower)))
        return true;
    return has_word(note_words, lower) ||
           (contains_any(note_parts, text) && !is_short_chinese_name(cell));
}

bool cell_is_rounded(const char *cell)
{
    return isdigit((unsigned char)cell[0]) &&
           strncasecmp(cell + strspn(cell, "0123456789.,"), "E+", 2) == 0;
}

struct cell cell_class(const char *cell)
{
    struct cell line = cell_on_one_line(after_label(cell));
    char *text = line.text;
    char *end = strstr(text, "班");
    if (end)
        end[strlen("班")] = '\0';
    /* A short code, like 4B, is a class too. */
    bool is_code =
        strlen(text) == 2 && isdigit((unsigned char)text[0]) && isupper((unsigned char)text[1]);
    bool is_class = end || (strncasecmp(cell, "class", 5) == 0 && strlen(text) < 12);
    return cell_of(is_code || (is_class && strpbrk(class_key(text).text, digits)) ? text : "");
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
    struct cell copy = cell_normalized(cell);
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

static struct cell given_name_first(const char *cell)
{
    struct cell name = cell_replacing(cell, "，", ",");
    char *rest = name.text;
    const char *family = strsep(&rest, ",");
    const char *given = strsep(&rest, ",");
    const char *suffix = rest ? rest : "";
    if (!given || strpbrk(cell, "(=\"") || strchr(suffix, ','))
        return cell_of(cell);
    if (cell_is_suffix(given))
        return rest ? cell_joined(suffix, family, given) : cell_of(cell);
    return cell_han_length(family) && cell_han_length(given) ? cell_joined(family, given, suffix)
                                                             : cell_joined(given, family, suffix);
}

struct cell cell_name(const char *cell)
{
    return without_padding(given_name_first(cell_on_one_line(cell).text).text);
}

bool cell_may_be_name(const char *cell)
{
    for (const char *next = cell; *next;) {
        if (may_be_letter(utf8_next(&next)))
            return true;
    }
    return cell[0] && strchr("=+-@", cell[0]) && isdigit((unsigned char)cell[1]);
}

enum name_score cell_name_score(const char *cell)
{
    enum { WORD_MAX = 6, HAN_MAX = 12 };
    struct cell text = cell_normalized(cell);
    int letters = 0;
    int han = 0;
    int words = 1;
    const char *next = text.text;
    for (uint32_t c; (c = utf8_next(&next));) {
        letters += may_be_letter(c);
        han += is_han(c);
        words += c == ' ';
    }
    if (letters == 0 || words > WORD_MAX || han > HAN_MAX || cell_is_sex(cell) ||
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
