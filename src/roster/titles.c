#include "roster/titles.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "roster/cell.h"

/* The titles are written in lower case, with no spaces or punctuation. */
static const char *const titles[] = {
    [TITLE_CLASS] = "class classname form homeroom reggroup section klasse classe clase turma lớp "
                    "班级 班級 班 班别 班別 班号 班级名称 行政班 所在班级 新班级 年级班级",
    [TITLE_GRADE] = "grade year gradelevel yeargroup 年级 年級",
    [TITLE_ROLE] = "role roles type usertype 角色 身份 类型 类别 人员类型 用户类型",
    [TITLE_RELATION] = "relation relationship relationshiptostudent 关系 關係 称谓 家长身份 "
                       "家长关系 亲属关系 与学生关系",
    [TITLE_CONTACT] = "tel telephone",
    [TITLE_TRAIT] =
        "sex gender age dob born birthday birthdate dateofbirth 性别 性別 年龄 生日 出生日期",
    [TITLE_MIDDLE_NAME] = "middle middlename middlenames tussenvoegsel segundoapellido tênđệm đệm",
    [TITLE_OTHER] =
        "group groupname team teamname house room score scores marks total rank note notes remark "
        "remarks comment comments date mi initial initials school status level points "
        "民族 籍贯 备注 小组 组别 组号 组名 成绩 分数 总分 名次 排名 语文 数学 英语 学校 签名 签到",
    [TITLE_GIVEN_NAME] = "first firstname firstnames given givenname givennames forename forenames "
                         "christianname fname namefirst stufirst vorname prénom prenom voornaam "
                         "roepnaam förnamn fornavn imię tên 名",
    [TITLE_FAMILY_NAME] =
        "last lastname lastnames surname surnames family familyname lname "
        "namelast stulast nachname familienname nomdefamille apellido apellidos "
        "primerapellido cognome apelido sobrenome achternaam efternamn etternavn efternavn "
        "nazwisko họ họđệm họlót họvàđệm họvàtênđệm họtênđệm họvàchữlót hodem 姓 姓氏",
    [TITLE_SECOND_NAME] = "englishname preferredname preferredfirstname nickname knownas 英文名 "
                          "英文姓名 英文名字 昵称 小名",
    [TITLE_PUPIL] = "student students pupil pupils child children learner learners schüler élève "
                    "alumno alumnos alunno aluno leerling uczeń members 学生 學生 同学 学员 幼儿 "
                    "名单 组员 成员 小组成员",
    [TITLE_NAME] =
        "name names fullname displayname chinesename nameofstudent nameofthestudent "
        "nameofpupil nameofchild firstandlastname nom nombre nome naam namn navn họtên họvàtên "
        "姓名 名字 中文名 中文姓名 真实姓名 全名",
    [TITLE_REGISTRY_NUMBER] = "upn 学籍号 学籍号码 学籍辅号 全国学籍号 考号 准考证号 考生号",
    [TITLE_SERIAL_NUMBER] = "sn sno slno srno serial serialno serialnumber index row order seq "
                            "lfdnr lp stt 序号 序號 序 顺序 顺序号 序列",
    [TITLE_NUMBER] = "# no nr num number n° nummer numéro número 编号 編號 号 号数 号码 號碼",
    [TITLE_SEAT_NUMBER] = "seat seatno seatnumber seat# classno classnumber 座号 座號 座位号 座位 "
                          "班號",
    [TITLE_PUPIL_NUMBER] =
        "id id# sid idno idnumber roll rollno rollnumber roll# regno "
        "registerno registernumber admissionno admissionnumber admno adno indexno "
        "localid sourcedid "
        "学号 學號 班内学号 班级学号 校内学号 学生号 学生证号",
};

/* A title that contains one of these words is not about the pupil's name or number. */
static const char contact_parts[] = "parent guardian mother father carer contact phone mobile "
                                    "email 家长 家長 父 母 监护 联系 电话 手机 邮箱";
static const char other_parts[] =
    "teacher birth address pinyin username schoolname 出生 生日 住址 地址 "
    "拼音 身份证 教师 老师 班主任 曾用";

static const char pupil_parts[] =
    "student pupil learner monitor prefect captain 学生 學生 子女 儿童 "
    "班长 组长 队长 委员 课代表 读生 宿生 班生";
static const char adult_parts[] = "teach instructor tutor staff faculty assistant aide admin "
                                  "principal counsel proctor observer designer "
                                  "parent guardian carer relative mother father studentview 师 師 "
                                  "班主任 校长 职工 管理员 家长 家長 监护 爸 妈 父 母";

/* These words for a pupil may stand before a title, or after it. */
static const char owners_before[] = "students student pupils pupil childs child yourchilds "
                                    "whatisyourchilds learner legal leerling "
                                    "学生 學生 学员 幼儿 考生 孩子 孩子的";
static const char owners_after[] = "élève delélève delalumno alunno doaluno leerling";
/* One of these words, followed by the other half of a name, is a title of whole names. */
static const char first_halves[] = "first firstname forename last lastname surname name vorname "
                                   "nachname nom prénom apellidos cognome nazwisko";

enum script { ANY_SCRIPT, ONLY_HAN, ALL_BUT_HAN };

/* Case, width and the way that accents are composed make no difference to a title. */
static struct cell folded(const char *text)
{
    char *made = (char *)utf8proc_NFKC_Casefold((const uint8_t *)text);
    struct cell cell = cell_of(made ? made : "");
    free(made);
    return cell;
}

static struct cell key_of(const char *text, enum script script)
{
    struct cell key = {""};
    for (char *end = key.text; *text;) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        bool counts = character >= 0x80 || isalnum((int)character) || character == '#';
        if (counts && script != (is_han(character) ? ALL_BUT_HAN : ONLY_HAN))
            end = mempcpy(end, start, (size_t)(text - start));
    }
    return key;
}

static enum title look_up(const char *key)
{
    for (int title = TITLE_UNKNOWN + 1; title < LENGTH(titles); title++) {
        if (word_in(titles[title], key))
            return (enum title)title;
    }
    return TITLE_UNKNOWN;
}

/* Removes one of the words from the start or the end of the key, and looks up the rest. */
static enum title title_without(const char *words, const char *key, bool at_start)
{
    size_t whole = strlen(key);
    enum title title = TITLE_UNKNOWN;
    for (size_t length; *words && !title; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length >= whole || memcmp(key + (at_start ? 0 : whole - length), words, length) != 0)
            continue;
        struct cell rest = {""};
        memcpy(rest.text, key + (at_start ? length : 0), whole - length);
        title = look_up(rest.text);
    }
    return title;
}

/* The key may also be two words, like "Pupil No.", "Nom élève" or "Surname, Forename". */
static enum title title_of_key(const char *key)
{
    enum title title = look_up(key);
    if (title)
        return title;
    title = title_without(owners_before, key, true);
    if (!title)
        title = title_without(owners_after, key, false);
    if (title)
        return title == TITLE_NUMBER ? TITLE_PUPIL_NUMBER : title;
    title = title_without(first_halves, key, true);
    return title == TITLE_GIVEN_NAME || title == TITLE_FAMILY_NAME ? TITLE_NAME : TITLE_UNKNOWN;
}

enum title title_of(const char *cell)
{
    struct cell plain = folded(cell);
    struct cell whole = key_of(plain.text, ANY_SCRIPT);
    enum title title = title_of_key(whole.text);
    if (title)
        return title;
    if (contains_any(other_parts, whole.text))
        return TITLE_OTHER;
    if (contains_any(contact_parts, whole.text))
        return TITLE_CONTACT;

    /* A title may have a note, as in "Name (required)", or be given in two languages. */
    plain.text[strcspn(plain.text, "([")] = '\0';
    struct cell han = key_of(plain.text, ONLY_HAN);
    struct cell rest = key_of(plain.text, ALL_BUT_HAN);
    if (rest.text[0] && !title_of_key(rest.text))
        return TITLE_UNKNOWN;
    return title_of_key(han.text[0] ? han.text : rest.text);
}

bool title_is_of_final_name(const char *cell)
{
    return strcmp(folded(cell).text, "tên") == 0;
}

bool role_is_pupil(const char *cell)
{
    return word_in("student pupil learner child studentenrollment 学生 學生 学员",
                   folded(cell).text);
}

bool role_mentions_pupil(const char *cell)
{
    return role_is_pupil(cell) ||
           (contains_any(pupil_parts, folded(cell).text) && !role_is_adult(cell));
}

bool role_is_adult(const char *cell)
{
    struct cell role = folded(cell);
    /* 教师子女 is a teacher's child. */
    return (contains_any(adult_parts, role.text) && !strstr(role.text, "子女")) ||
           word_in("ta taenrollment", role.text);
}
