#include "list_titles.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "list_book.h"
#include "list_words.h"

/* In lower case, with no spaces or punctuation. */
static const char *const titles[] = {
    [TITLE_OTHER] =
        "sex gender age class grade year form group team house room score scores "
        "marks total rank note notes remark remarks comment comments dob born date "
        "middle middlename mi initial initials school status tel level points "
        "性别 性別 年龄 班级 班級 班 班别 班号 年级 民族 籍贯 备注 小组 组别 组号 成绩 分数 "
        "总分 名次 排名 语文 数学 英语 学校 签名 签到",
    [TITLE_GIVEN_NAME] = "first firstname firstnames given givenname givennames forename forenames "
                         "christianname fname namefirst vorname prénom prenom 名",
    [TITLE_FAMILY_NAME] = "last lastname lastnames surname surnames family familyname lname "
                          "namelast nachname familienname apellido apellidos 姓 姓氏",
    [TITLE_SECOND_NAME] = "englishname preferredname preferredfirstname nickname knownas 英文名 "
                          "英文姓名 英文名字 昵称 小名",
    [TITLE_PUPIL] = "student students pupil pupils child children learner learners schüler élève "
                    "学生 學生 同学 学员 幼儿 名单",
    [TITLE_NAME] = "name names fullname displayname chinesename nameofstudent nameofthestudent "
                   "nameofpupil nameofchild lastfirst firstlast lastnamefirstname "
                   "firstnamelastname firstandlastname namelastfirst nom nombre naam "
                   "姓名 名字 中文名 中文姓名 真实姓名 全名",
    [TITLE_REGISTRY_NUMBER] = "upn 学籍号 学籍号码 学籍辅号 全国学籍号 考号 准考证号 考生号",
    [TITLE_SERIAL_NUMBER] = "sn sno slno srno serial serialno serialnumber index row order seq "
                            "lfdnr 序号 序號 序 顺序 顺序号 序列",
    [TITLE_NUMBER] = "# no nr num number n° nº № 编号 編號 号 号码 號碼",
    [TITLE_SEAT_NUMBER] = "seat seatno seatnumber seat# classno classnumber 座号 座號 座位号 座位",
    [TITLE_PUPIL_NUMBER] = "id id# sid idno idnumber roll rollno rollnumber roll# regno "
                           "registerno registernumber admissionno admissionnumber admno indexno "
                           "学号 學號 班内学号 班级学号 校内学号 学生号 学生证号",
};

/* A title that holds one of these is about something or someone else. */
static const char other_parts[] =
    "parent guardian mother father teacher contact phone mobile email birth address pinyin "
    "username classname schoolname 家长 家長 父 母 监护 联系 电话 手机 邮箱 出生 生日 住址 地址 "
    "拼音 "
    "身份证 教师 老师 班主任 曾用";

static const char *const owners[] = {"students", "student", "pupils", "pupil", "childs",
                                     "child",    "learner", "legal",  "学生",  "學生",
                                     "学员",     "幼儿",    "考生"};

struct key {
    char text[CELL_LIMIT + 1];
};

enum script { ANY_SCRIPT, ONLY_HAN, ALL_BUT_HAN };

static struct key key_of(const char *text, enum script script)
{
    struct key key = {""};
    for (size_t length = 0; *text;) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        bool counts = character >= 0x80 || isalnum((int)character) || character == '#';
        if (!counts || script == (is_han(character) ? ALL_BUT_HAN : ONLY_HAN))
            continue;
        while (start < text)
            key.text[length++] = (char)tolower((unsigned char)*start++);
    }
    return key;
}

static enum title look_up(const char *key)
{
    for (int title = TITLE_OTHER; title < LENGTH(titles); title++) {
        if (words_include(titles[title], key))
            return (enum title)title;
    }
    return TITLE_UNKNOWN;
}

static enum title title_of_key(const char *key)
{
    enum title title = look_up(key);
    for (int i = 0; i < LENGTH(owners) && !title; i++) {
        size_t length = strlen(owners[i]);
        if (strncmp(key, owners[i], length) != 0)
            continue;
        title = look_up(key + length);
        if (title == TITLE_NUMBER)
            return TITLE_PUPIL_NUMBER;
    }
    return title;
}

enum title title_of(const char *cell)
{
    struct key plain;
    snprintf(plain.text, sizeof plain.text, "%s", cell);
    utf8_fold_to_ascii(plain.text);
    struct key whole = key_of(plain.text, ANY_SCRIPT);
    enum title title = title_of_key(whole.text);
    if (title)
        return title;
    if (words_occur_in(other_parts, whole.text))
        return TITLE_OTHER;

    /* As in "Name (required)", and in a title that is given in both languages. */
    plain.text[strcspn(plain.text, "([")] = '\0';
    struct key han = key_of(plain.text, ONLY_HAN);
    struct key rest = key_of(plain.text, ALL_BUT_HAN);
    if (rest.text[0] && !title_of_key(rest.text))
        return TITLE_UNKNOWN;
    return title_of_key(han.text[0] ? han.text : rest.text);
}
