#include "roster/words.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

/* The commonest, and the first characters of 欧阳, 司马, 上官 and 诸葛. */
static const char surnames[] =
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余"
    "于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷"
    "龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪辛柯庄温季俞章鲁葛伍殷颜"
    "倪聂欧司上诸張劉陳楊黃趙吳孫馬羅鄭謝許";

bool is_han(uint32_t c)
{
    return (c >= 0x3400 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

bool is_letter(uint32_t c)
{
    return c < 0x80 ? isalpha((int)c) : c >= 0xC0 && (c < 0x2000 || c > 0x3040);
}

bool words_include(const char *words, const char *word)
{
    size_t length = strchr(word, ' ') ? 0 : strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at, word)); at++) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    }
    return false;
}

bool words_occur_in(const char *words, const char *text)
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

struct cell cell_plain(const char *cell)
{
    struct cell copy;
    size_t length = 0;
    for (uint32_t before = 0; *cell && length < CELL_LIMIT;) {
        const char *start = cell;
        uint32_t character = utf8_next(&cell);
        if (character != ' ' || !is_han(before)) {
            size_t size = (size_t)min_int((int)(cell - start), CELL_LIMIT - (int)length);
            memcpy(copy.text + length, start, size);
            length += size;
        }
        before = character;
    }
    copy.text[length] = '\0';
    utf8_fold_to_ascii(copy.text);
    return copy;
}

struct cell cell_lowered(const char *cell)
{
    struct cell lower = cell_plain(cell);
    for (char *at = lower.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

int cell_han_length(const char *cell)
{
    int length = 0;
    for (uint32_t character; (character = utf8_next(&cell));) {
        if (character != ' ' && !is_han(character))
            return 0;
        length += character != ' ';
    }
    return length;
}

bool cell_starts_with_surname(const char *cell)
{
    const char *end = cell;
    return is_han(utf8_next(&end)) && memmem(surnames, sizeof surnames, cell, (size_t)(end - cell));
}
