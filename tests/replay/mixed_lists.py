"""Lists in which a row is not simply a pupil, in the form of list_layouts. All the names are
invented."""
import unicodedata

from school_lists import lines
from workbooks import xls, xlsx

ZH = "1 林小禾|2 周远帆|3 何芮|4 孟子昂"
EN = "1 Tilda Marsh|2 Owen Pike|3 Nadia Frost|4 Hugo Bell"
VI = "1 Nguyễn Thị Ánh|2 Trần Văn Bình|3 Lê Hoàng Đức"
VI_ROWS = lines("1,Nguyễn Thị,Ánh", "2,Trần Văn,Bình", "3,Lê Hoàng,Đức")

SPACES = {
    **{f"two-in-a-line-by-{name}": (f"林小禾\n周远帆{mark}何芮\n孟子昂\n", ZH) for name, mark in {
        "space": " ", "spaces": "   ", "wide-space": "　", "pause": "、", "comma": "，", "tab": "\t",
        "slash": "/", "semicolon": "；"}.items()},
    "two-latin-in-a-line-by-spaces": ("Tilda  Marsh\nOwen Pike    Nadia Frost\nHugo Bell\n", EN),
    "parent-alone-in-aligned-columns": (
        "Pupil         Parent\nTilda Marsh   Ada Marsh\n              Tom Marsh\n"
        "Owen Pike     Eve Pike\nNadia Frost   Jo Frost\nHugo Bell     Max Bell\n", EN),
    "two-in-every-line": ("林小禾 周远帆\n何芮 孟子昂\n", ZH),
    "two-in-every-line-by-pause": ("林小禾、周远帆\n何芮、孟子昂\n", ZH),
    "two-in-a-line-under-a-title": ("姓名\n林小禾\n周远帆 何芮\n孟子昂\n", ZH),
    "two-in-a-line-padded": ("林小禾\n周远帆 何　芮\n孟子昂\n", ZH),
    "two-in-a-numbered-line": ("1. 林小禾\n2. 周远帆 何芮\n3. 孟子昂\n",
                               "1 林小禾|2 周远帆| 何芮|3 孟子昂"),
    "name-in-two-words": ("林小禾\n扎西 顿珠\n阿依古丽 艾力\n", "1 林小禾|2 扎西顿珠|3 阿依古丽艾力"),
    "name-in-two-words-numbered": ("1 林小禾\n2 扎西 顿珠\n3 何芮\n", "1 林小禾|2 扎西顿珠|3 何芮"),
    "name-spaced-out": ("林 小 禾\n周 远帆\n何 芮\n孟子昂\n", ZH),
    "year-and-class-above": ("2024级 3班\n林小禾\n周远帆\n何芮\n孟子昂\n", ZH),
    "name-with-a-dot": ("1 白玛 • 央金 女\n2 林小禾 女\n3 古丽· 买买提 女\n",
                        "1 白玛 • 央金|2 林小禾|3 古丽· 买买提"),
    "parent-on-every-line": ("林小禾 林大山\n周远帆 周海\n何芮 苏梅\n孟子昂 孟河\n", ZH),
    "parent-under-a-title": ("姓名 家长\n林小禾 苏梅\n周远帆 唐宁\n何芮\n孟子昂 许青\n", ZH),
}

PARENTS = {
    "row-per-parent-numbered": (lines(
        "学号,姓名,家长", "1,林小禾,林大山", "1,林小禾,苏梅", "2,周远帆,周海", "3,何芮,何川", "3,何芮,唐宁",
        "4,孟子昂,孟河"), ZH),
    "row-per-parent-counted": (lines(
        "序号,学生,家长,电话", "1,林小禾,林大山,1", "2,林小禾,苏梅,2", "3,周远帆,周海,3", "4,周远帆,唐宁,4"),
        "1 林小禾|3 周远帆"),
    "row-per-parent-merged": (lines(
        "学生姓名,家长姓名", "林小禾,林大山", ",苏梅", "周远帆,周海", "何芮,何川", ",唐宁", "孟子昂,孟河"), ZH),
    "row-per-parent-apart": (lines(
        "Student,Parent,Email", "Tilda Marsh,Jo Marsh,a", "Owen Pike,Al Pike,b", "Nadia Frost,Di,c",
        "Tilda Marsh,Ed Marsh,d", "Hugo Bell,Cy Bell,e", "Owen Pike,Bo Pike,f"), EN),
    "row-per-parent-of-one-pupil": (lines(
        "学生姓名,家长姓名,手机", "林小禾,林大山,1", "林小禾,苏梅,2", "周远帆,周海,3", "何芮,何川,4",
        "孟子昂,孟河,5"), ZH),
    "row-per-parent-split": (lines(
        "Student First Name,Student Last Name,Contact First Name,Contact Last Name,Type",
        "Tilda,Marsh,Jo,Marsh,Parent", "Tilda,Marsh,Ed,Marsh,Guardian", "Owen,Pike,Al,Pike,Parent"),
        "1 Tilda Marsh|2 Owen Pike"),
    "row-per-parent-with-their-role": (lines(
        "Pupil,Contact,Role", "Tilda Marsh,Jo Marsh,Mother", "Tilda Marsh,Ed Marsh,Father",
        "Owen Pike,Al Pike,Guardian"), "1 Tilda Marsh|2 Owen Pike"),
    "row-per-parent-of-namesakes": (lines(
        "姓名,家长,关系", "何芮,何川,爸爸", "何芮,唐宁,妈妈", "何芮,何江,爸爸", "何芮,苏梅,妈妈"),
        "1 何芮|2 何芮"),
    "row-per-parent-no-header": (lines(
        "林小禾,林大山", "林小禾,苏梅", "周远帆,周海", "周远帆,唐宁"), "1 林小禾|2 林小禾|3 周远帆|4 周远帆"),
    "namesakes-by-number": ("学号,姓名,家长\n1,何芮,何川\n2,何芮,何江\n", "1 何芮|2 何芮"),
    "namesakes-by-sex": ("姓名,性别,家长\n何芮,男,何川\n何芮,女,何江\n", "1 何芮|2 何芮"),
    "namesakes-with-a-parent-each": (lines(
        "姓名,家长", "林小禾,苏梅", "周远帆,周海", "何芮,何川", "孟子昂,孟河", "何芮,何江"), ZH + "|5 何芮"),
}

ROLES = {
    "roles-in-chinese": (lines(
        "姓名,身份", "许青,班主任", "林小禾,学生", "苏梅,家长", "周远帆,班长", "唐宁,任课老师", "何芮,学生",
        "孟子昂,学生"), ZH),
    "roles-for-adults-alone": (lines(
        "Name,Role", "Ruth Alder,Teacher", "Tilda Marsh,", "Owen Pike,", "Nadia Frost,",
        "Hugo Bell,"), EN),
    "roles-under-any-title": (lines(
        "Name,Enrolled as", "Tilda Marsh,Student", "Ruth Alder,TA", "Owen Pike,Student",
        "Al Pike,Observer", "Nadia Frost,Student", "Hugo Bell,Student",
        "Test Student,Student"), EN),
    "roles-with-no-header": (lines(
        "Ruth Alder,teacher", "Tilda Marsh,student", "Owen Pike,student", "Nadia Frost,student",
        "Hugo Bell,student"), EN),
    "mostly-adults": (lines(
        "Role,First name,Last name", "Teacher,Ruth,Alder", "Parent,Jo,Marsh", "Parent,Ed,Marsh",
        "Student,Tilda,Marsh", "Teaching assistant,Di,Holt"), "1 Tilda Marsh"),
    "roles-in-several-words": (lines("Name,Role", "Tilda Marsh,Day student", "Ruth Alder,Teacher"),
                               "1 Tilda Marsh"),
    "test-student": ('Student,ID\n"Marsh, Tilda",71\n"Student, Test",99\n', "71 Tilda Marsh"),
}

GROUPS = {
    **{f"group-in-a-cell-by-{name}": (lines(
        "Group,Students", f'1,"Tilda Marsh{mark}Owen Pike"', f'2,"Nadia Frost{mark}Hugo Bell"'), EN)
       for name, mark in {"line": "\r\n", "comma": ", ", "semicolon": "; ", "slash": " / ",
                          "ampersand": " & ", "and": " and "}.items()},
    **{f"group-in-a-cell-of-{write.__name__}": (write({"a": [
        ["序号", "组名", "组员"], [1, "向日葵", "林小禾\n周远帆 何芮"], [2, "小海豚", "孟子昂"]]}), ZH)
       for write in (xlsx, xls)},
    "group-in-a-cell-of-html": ("<table><tr><td>Pupils<tr><td>Tilda\nMarsh<br>Owen Pike<tr><td>"
                                "<p>Nadia Frost</p><p>Hugo Bell</p></table>", EN),
    "group-of-first-names": ('Team,Members\nRed,"Tilda, Owen, Nadia"\nBlue,"Hugo, Al"\n',
                             "1 Tilda|2 Owen|3 Nadia|4 Hugo|5 Al"),
    "group-of-turned-names": ('Table,Names\n1,"Marsh, Tilda; Pike, Owen"\n'
                              '2,"Frost, Nadia; Bell, Hugo"\n', EN),
    "group-after-a-label": ("Group 1: Tilda Marsh, Owen Pike, Nadia Frost\nGroup 2: Hugo Bell\n",
                            EN),
    "group-after-a-chinese-label": ("第一组：林小禾 周远帆\n第二组：何芮 孟子昂\n", ZH),
    "group-after-a-space": ("第一组 林小禾 周远帆\n第二组 何芮 孟子昂\n", ZH),
    "group-along-a-row": ("Group 1,Tilda Marsh,Owen Pike\nGroup 2,Nadia Frost,Hugo Bell\n", EN),
    "middle-name-after-a-comma": ('Name\n"Marsh, Tilda, Jane"\n"Pike, Owen"\n',
                                  "1 Tilda Marsh Jane|2 Owen Pike"),
    "two-surnames-are-one-pupil": ('Name\n"García Muñoz, José Luis"\n"Peña Ruiz, María José"\n',
                                   "1 José Luis García Muñoz|2 María José Peña Ruiz"),
    "name-in-two-scripts": ("Name\n林小禾/Lily Lin\n", "1 林小禾/Lily Lin"),
    "repeating-teams": (lines("Red Foxes,Tilda", "Red Foxes,Owen", "Blue Owls,Nadia",
                              "Blue Owls,Hugo"), "1 Tilda|2 Owen|3 Nadia|4 Hugo"),
    "repeating-chinese-teams": (lines(
        "序号,小队,队员", "1,白鸽队,林小禾", "2,白鸽队,周远帆", "3,金鹰队,何芮", "4,金鹰队,孟子昂"), ZH),
    "repeating-teams-under-name": (lines(
        "Name,Pupil", "Red Foxes,Tilda Marsh", "Red Foxes,Owen Pike", "Blue Owls,Nadia Frost",
        "Blue Owls,Hugo Bell"), EN),
}

NAMES = {
    "sum-in-a-bare-list": ("Sum\nTilda\nMean\nCount\n", "1 Sum|2 Tilda|3 Mean|4 Count"),
    "sum-with-a-number": ("No,Name\n1,Tilda\n2,Sum\nSum,2\n", "1 Tilda|2 Sum"),
    "sum-before-a-number": ("Name,No\nTilda,1\nSum,2\n", "1 Tilda|2 Sum"),
    "sum-as-a-surname": ("Last,First,Score\nMarsh,Tilda,7\nSum,Ka Yan,9\n",
                         "1 Tilda Marsh|2 Ka Yan Sum"),
    "sum-among-scores": ("Name,Score\nSum,7\nTilda,9\nSum,16\nMean,8\n", "1 Sum|2 Tilda"),
    "sums-after-a-total": ("Name,Score\nTilda,9\nTotal,1\nSum,16\nMean,8\n", "1 Tilda"),
    "mean-after-a-note": ("Name,Score\nPoints Possible,20\nTilda,9\nOwen,7\nMean,8\n",
                          "1 Tilda|2 Owen"),
    "count-with-an-absence": ("Name,Score\nTilda,9\nOwen,absent\nCount,2\n", "1 Tilda|2 Owen"),
    "sum-after-a-test-student": ("Name,Score\nTilda,9\nTest Student,5\nSum,9\n", "1 Tilda"),
    "two-headings-with-years": ("2024-2025,School Year\n4B,Class List\n1,Tilda Marsh\n2,Owen Park\n"
                                "3,Ava Chen\n", "1 Tilda Marsh|2 Owen Park|3 Ava Chen"),
    "sum-with-an-age": ("Name,Age\nTilda,9\nSum,9\n", "1 Tilda|2 Sum"),
    "sum-in-a-numbered-line": ("1. Tilda\n2. Sum\n3. Owen\n", "1 Tilda|2 Sum|3 Owen"),
    "sum-before-a-space": ("Tilda 01\nSum 02\nOwen 03\n", "01 Tilda|02 Sum|03 Owen"),
    **{f"vietnamese-{i}": (header + "\n" + VI_ROWS, VI) for i, header in enumerate([
        "STT,HỌ VÀ TÊN ĐỆM,TÊN", "STT,Họ,Tên", "TT,Họ lót,Tên", "STT,Họ và tên,",
        "STT,Họ và tên,Tên", "STT,Ho dem,Ten", "",
        unicodedata.normalize("NFD", "STT,Họ đệm,Tên")])},
    "vietnamese-in-three": ("STT,Họ,Tên đệm,Tên\n1,Nguyễn,Thị,Ánh\n2,Lê,,Đức\n",
                            "1 Nguyễn Thị Ánh|2 Lê Đức"),
    "vietnamese-whole": ("STT,Họ và tên,Lớp\n1,Nguyễn Thị Ánh,3A\n", "1 Nguyễn Thị Ánh"),
    "one-title-over-both-halves": ("No,Name,\n1,Tilda,Marsh\n2,Owen,Pike\n",
                                   "1 Tilda Marsh|2 Owen Pike"),
}

MIXED_LISTS = {**SPACES, **PARENTS, **ROLES, **GROUPS, **NAMES}

# Each grade has the same four pupils. The first two are in one class, and the others in a second.
GRADES = {
    "titled": (lines("学号,姓名,班级", "1,林小禾,三(1)班", "2,周远帆,三(1)班", "1,何芮,三(2)班",
                     "2,孟子昂,三(2)班"), "三(1)班", "三(2)班"),
    "interleaved": (lines("Form,Name", "4B,林小禾", "4C,何芮", "4b,周远帆", "4 C,孟子昂"), "4B", "4C"),
    "spellings": (lines("班级,姓名", "三(1)班,林小禾", "三1班,周远帆", "三年级二班,何芮", "三（2）班,孟子昂"),
                  "三(1)班", "三年级二班"),
    "alike-digits": (lines("班级,姓名", "1(11)班,林小禾", "1(11)班,周远帆", "11(1)班,何芮",
                           "11(1)班,孟子昂"), "1(11)班", "11(1)班"),
    "untitled": (lines("三1班,1,林小禾", "三1班,2,周远帆", "三2班,1,何芮", "三2班,2,孟子昂"), "三1班", "三2班"),
    "untitled-english": (lines("林小禾,4B", "周远帆,4B", "何芮,4C", "孟子昂,4C"), "4B", "4C"),
    "unknown-title": (lines("姓名,就读于", "林小禾,三一班", "周远帆,三一班", "何芮,三二班", "孟子昂,三二班"),
                      "三一班", "三二班"),
    "merged-cells": (xlsx({"a": [["班级", "姓名"], [301, "林小禾"], [None, "周远帆"], [302, "何芮"],
                                 [None, "孟子昂"]]}), "301", "302"),
    "two-grades": (lines("年级,班级,姓名", "三年级,1班,林小禾", "三年级,1班,周远帆", "四年级,1班,何芮",
                         "四年级,1班,孟子昂"), "三年级 1班", "四年级 1班"),
    "mixed-ages": (lines("Year,Class,Name", "3,Oak,林小禾", "4,Oak,周远帆", "3,Elm,何芮", "4,Elm,孟子昂"),
                   "Oak", "Elm"),
    "typed": ("三1班 林小禾\n三1班 周远帆\n三2班 何芮\n三2班 孟子昂\n", "三1班", "三2班"),
    "typed-line-each": ("三1班：林小禾、周远帆\n三2班：何芮、孟子昂\n", "三1班", "三2班"),
    "typed-class-last": ("1 林小禾 三1班\n2 周远帆 三1班\n1 何芮 三2班\n2 孟子昂 三2班\n", "三1班", "三2班"),
    "headings": (lines("三(1)班学生名单,", "学号,姓名", "1,林小禾", "2,周远帆", "班级：三(2)班,", "学号,姓名",
                       "1,何芮", "2,孟子昂"), "三(1)班", "三(2)班"),
    "typed-headings": ("Class 4B\n林小禾\n周远帆\n\nClass 4C\n何芮\n孟子昂\n", "Class 4B", "Class 4C"),
    "column-each": (lines("三1班,三2班", "林小禾,何芮", "周远帆,孟子昂"), "三1班", "三2班"),
    "side-by-side": (lines("三1班,,三2班,", "学号,姓名,学号,姓名", "1,林小禾,1,何芮", "2,周远帆,2,孟子昂"),
                     "三1班", "三2班"),
    "side-by-side-titled": (lines("班级,姓名,班级,姓名", "一班,林小禾,二班,何芮", "一班,周远帆,二班,孟子昂"),
                            "一班", "二班"),
}
