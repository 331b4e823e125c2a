"""Class lists as teachers save them. Each is its content, and what `roster show` prints of it,
with | for the end of a line and a space for the tab. All the names are invented."""
import datetime
import struct

from mixed_lists import MIXED_LISTS
from school_lists import SCHOOL_LISTS
from workbooks import inline, parts, record, xls, xls_with, xlsx, zipped

ZH = "01 张三|02 李四|03 欧阳小明"
ZH_PLACES = "1 张三|2 李四|3 欧阳小明"
EN = "1 Ana Müller|2 José O'Neil|3 Sam Park"
ZH_CSV = "学号,姓名\r\n01,张三\r\n02,李四\r\n03,欧阳小明\r\n"
EN_CSV = "No.,Name\r\n1,Ana Müller\r\n2,José O'Neil\r\n3,Sam Park\r\n"

ENCODINGS = {
    **{f"zh-{name}": (ZH_CSV.encode(name), ZH) for name in ("utf-16-le", "utf-16-be", "gb18030")},
    **{f"en-{name}": (EN_CSV.encode(name), EN) for name in ("utf-16-le", "cp1252")},
    "big-endian-mark": (("\ufeff" + ZH_CSV).encode("utf-16-be"), ZH),
    "utf-16-of-names-alone": ("张三\n李四\n欧阳小明".encode("utf-16-le"), ZH_PLACES),
    "gbk-that-is-valid-utf-8": ("郑伟\r\n".encode("gbk"), "1 郑伟"),
    "gbk-that-is-accents-in-utf-8": ("茅茂\n卢梅\n".encode("gbk"), "1 茅茂|2 卢梅"),
    "cp1252-that-is-valid-gbk": ("Müller\r\n".encode("cp1252"), "1 Müller"),
    "cp1252-capitals": ("Élise Ørn\nÇan\n".encode("cp1252"), "1 Élise Ørn|2 Çan"),
    "cp1252-apostrophe": ("Sam O’Neil\n".encode("cp1252"), "1 Sam O’Neil"),
    "utf-8-that-is-valid-gbk": ("José\nZoë\n", "1 José|2 Zoë"),
    "utf-8-of-rare-characters": ("喆堃\n", "1 喆堃"),
    "utf-8-cyrillic": ("Анна Белова\n", "1 Анна Белова"),
    "four-bytes-of-gb18030": ("1,刘䶮\n2,王𠮷\n".encode("gb18030"), "1 刘䶮|2 王𠮷"),
    "zeros-after-the-end": (ZH_CSV.encode("gbk") + bytes(300), ZH),
}

SEPARATORS = {
    **{f"parted-by-{name}": (ZH_CSV.replace(",", mark), ZH) for name, mark in {
        "semicolon": ";", "tab": "\t", "pipe": " | ", "wide-comma": "，", "space": " ",
        "wide-space": "　", "spaces": "    ", "pause": "、"}.items()},
    "both-commas": ("学号,姓名,备注\n01，张三\n02,李四,好，很好\n03，欧阳小明\n", ZH),
    "english-parted-by-space": (EN_CSV.replace(",", " "), EN),
    "lined-up": ("No  Name          Sex\n1   Ana Müller    F\n2   José O'Neil   M\n"
                 "3   Sam Park      M\n", EN),
    "spaces-and-padding": ("学号 姓 名 性别\n01 张  三 男\n02 李　四 女\n03 欧阳小明 男\n", ZH),
    "name-space-number": ("张三 01\n李四 02\n欧阳小明 03\n", ZH),
    "sep-line": ("sep=:\n" + EN_CSV.replace(",", ":"), EN),
    "carriage-returns": (EN_CSV.replace("\n", ""), EN),
    "quotes-and-newlines": ('"No.","Student\nName",Note\n"1","Ana\nMüller","a, ""b""\nc"\n'
                            "2,José O'Neil,\n3,Sam Park,5\" tall\n", EN),
    "commas-among-semicolons": ("1;Müller, Ana;1,5\n2;O'Neil, José;2,5\n3;Park, Sam;1,0\n", EN),
    "typed-numbers": ("Class 4B\n1. Ana Müller\n2) José O'Neil\n3 - Sam Park\n", EN),
    "typed-chinese-numbers": ("四（2）班\n姓名\n1、张三\n２．李　四\n3欧阳小明\n", ZH_PLACES),
    "typed-numbers-and-more": ("1、张三，男\n2、李四，女\n3、欧阳小明，男\n", ZH_PLACES),
    "bullets": ("- Ana Müller\n- José O'Neil\n• Sam Park\n", EN),
    "one-line": ("张三、李四、欧阳小明", ZH_PLACES),
    "one-line-of-commas": ("Ana Müller, José O'Neil, Sam Park\n", EN),
    "lines-of-names": ("四年级名单\n张三 李四 王五\n赵六\n", "1 张三|2 李四|3 王五|4 赵六"),
    "markdown": ("| No | Name |\n|---|---|\n| 1 | Ana Müller |\n| 2 | José O'Neil |\n"
                 "| 3 | Sam Park |\n", EN),
}

ROWS = {
    "titles-and-footers": ("Oak School,\nClass list 2024,\nTeacher:,Pat Lee\n,\n" + EN_CSV +
                           ",\nTotal,3\nPrinted 01/09/2024,\n,Pat Lee\n", EN),
    "chinese-footers": ("某某小学\n班级：四2,班主任：王老师\n" + ZH_CSV +
                        "合　计,3人\n班主任,王五\n,男生2人\n制表人：赵六\n", ZH),
    "title-that-is-a-title": ("Students\n" + EN_CSV, EN),
    "repeated-header": (ZH_CSV.replace("03,", "第1页\n\n四年级名单\n学号,姓名\n03,"), ZH),
    "title-and-no-header": ("2024级2班,\n01,张三\n02,李四\n03,欧阳小明\n共3人,\n", ZH),
    "title-with-a-year": ("2024 Class List\n1 Ana Müller\n2 José O'Neil\n3 Sam Park\n", EN),
    "names-between-notes": ("Year 4 Maple\nAna Müller\nJosé O'Neil\nSam Park\n\nTotal: 3\n", EN),
    "chinese-names-between-notes": ("三年级一班\n张　三\n李 四\n欧阳小明\n共 3 人\n", ZH_PLACES),
    "total-under-the-names": ("姓名,学号\n张三,01\n李四,02\n欧阳小明,03\n合计,3\n", ZH),
    "numbers-waiting-for-names": (ZH_CSV + "04,\n05,\n", ZH),
    "newcomer-without-a-number": (ZH_CSV + ",王五\n", ZH + "| 王五"),
    "header-of-two-rows": ("学号,姓名,成绩,,家长\n,,语文,数学,姓名\n01,张三,9,8,张大\n"
                           "02,李四,7,6,李大\n03,欧阳小明,5,4,欧阳大\n", ZH),
    "name-over-first-and-last": ("No.,Name,\n,First,Last\n1,Ana,Müller\n2,José,O'Neil\n"
                                 "3,Sam,Park\n", EN),
    "names-that-are-words": ("Jo Page\nLi Sum\nSam Child\n班超\nAl List\n李平均\n",
                             "1 Jo Page|2 Li Sum|3 Sam Child|4 班超|5 Al List|6 李平均"),
    "one-name-twice": ("姓名\n李四\n李四\n李四（小）\n", "1 李四|2 李四|3 李四（小）"),
    "names-with-figures": ("Pupil 1\nPupil 2\nPupil 3\n", "1 Pupil 1|2 Pupil 2|3 Pupil 3"),
    "names-like-formulas": ('No,Name\n1,"=SUM(1,2)"\n2,+Ana\n3,-Bo\n4,@Cy\n',
                            "1 =SUM(1,2)|2 +Ana|3 -Bo|4 @Cy"),
    "invisible-characters": ("1,\u200bAna\u00a0Müller\x07\n2,\ufeffJosé  O'Neil\u202e\n"
                             "3,Sam\x1b Park\n", EN),
    "mark-is-a-name": ("Phone,First Name,Last Name\n555,Mark,Day\n", "1 Mark Day"),
    "one-pupil-and-a-total": ("Class 4B\n01,Sam Park\nTotal,1\n", "01 Sam Park"),
    "first-number-unknown": ("No,Name\nn/a,Al Lee\n2,Bo Lee\n```\n", " Al Lee|2 Bo Lee"),
    "class-after-a-rare-surname": ("姓名 班级\n闵一 四2班\n邢二 四2班\nTotal;2\n", "1 闵一|2 邢二"),
    "turned-on-its-side": ("学号,01,02,03\n姓名,张三,李四,欧阳小明\n", ZH),
}

COLUMNS = {
    "teams-that-barely-repeat": ("1,Red Foxes,Tilda\n2,Red Foxes,Owen\n3,Blue Owls,Nadia\n",
                                 "1 Tilda|2 Owen|3 Nadia"),
    "sum-that-does-not-add-up": ("Name,Score\nAnn,12\nTom,13\nSum,14\n", "1 Ann|2 Tom|3 Sum"),
    "among-others": ("班级,家长姓名,姓名拼音,联系电话,学生姓名,出生日期,学号,数学\n"
                     "2,张大,Zhang San,13900000001,张三,2016-01-02,01,90\n"
                     "2,李大,Li Si,13900000002,李四,2016-03-04,02,80\n"
                     "2,欧阳大,Ouyang Xiaoming,13900000003,欧阳小明,2016-05-06,03,70\n", ZH),
    "among-english-others": ("Parent Name,Username,Class Name,Student's Name,Phone No,Pupil #\n"
                             "Jo Müller,am,Oak,Ana Müller,555,1\nAl Neil,jo,Oak,José O'Neil,556,2\n"
                             "Bo Park,sp,Oak,Sam Park,557,3\n", EN),
    "serial-and-seat": ("序号,座号,姓名\n1,01,张三\n2,02,李四\n3,03,欧阳小明\n", ZH),
    "empty-column-of-numbers": ("序号,学号,姓名\n1,,张三\n2,,李四\n3,,欧阳小明\n", ZH_PLACES),
    "both-languages": ("学号 No.,英文名,*姓名（必填）\n01,Al,张三\n02,Bo,李四\n03,Cy,欧阳小明\n", ZH),
    "scores-are-no-numbers": ("Name,Test 1\nAna Müller,7\nJosé O'Neil,8\nSam Park,9\n", EN),
    "unknown-titles": ("Lfd.,Kind\n1,Ana Müller\n2,José O'Neil\n3,Sam Park\n", EN),
    "unknown-title-of-names": ("学号,性别,小朋友们\n01,男,张三\n02,女,李四\n03,男,欧阳小明\n", ZH),
    "no-header": ("男,四2班,zhang san,张三,13900000001,01\n女,四2班,li si,李四,13900000002,02\n"
                  "男,四2班,ouyang xiaoming,欧阳小明,13900000003,03\n", ZH),
    "no-header-serial-and-number": ("1,01,张三,男\n2,02,李四,女\n3,03,欧阳小明,男\n", ZH),
    "no-header-scores": ("张三,95,2016/1/2\n李四,87,2016/3/4\n欧阳小明,100,2016/5/6\n", ZH_PLACES),
    "no-header-sex": ("Ana Müller, F\nJosé O'Neil, M\nSam Park, M\n", EN),
    "side-by-side": ("学号,姓名,,学号,姓名\n01,张三,,03,欧阳小明\n02,李四,,04,\n", ZH),
    "side-by-side-along": ("学号,姓名,学号,姓名\n01,张三,02,李四\n03,欧阳小明,,\n", ZH),
    "side-by-side-no-header": ("01,张三,03,欧阳小明\n02,李四,,\n", ZH),
    "parent-beside": ("学生,,家长,\n学号,姓名,姓名,电话\n01,张三,张大,1\n02,李四,李大,2\n"
                      "03,欧阳小明,欧阳大,3\n", ZH),
    "split-chinese": ("名,姓,学号\n三,张,01\n四,李,02\n小明,欧阳,03\n", ZH),
    "split-chinese-no-header": ("01,张,三\n02,李,四\n03,欧阳,小明\n", ZH),
    "split-in-three": ("last_name,first_name,middle_name\nMüller,Ana,Eva\nO'Neil,José,\n"
                       "Park,Sam,J\n", EN),
    "split-and-mixed": ("First name,Surname\nAna,Müller\n三,张\nSam,Park\nCher,\n",
                        "1 Ana Müller|2 张三|3 Sam Park|4 Cher"),
    "name-and-surname": ("Surname,Name\nMüller,Ana\nO'Neil,José\nPark,Sam\n", EN),
    "split-no-header": ("1,Ana,Müller\n2,José,O'Neil\n3,Sam,Park\n", EN),
    "last-first-unquoted": ("Müller, Ana\nO'Neil, José\nPark, Sam\n", EN),
    "last-first-under-a-title": ("Name\nMüller,Ana\nO'Neil,José\nPark,Sam\n", EN),
    "comma-and-space-under-an-unknown-title": (
        "Name, Hobby\nAna Müller, Chess\nJosé O'Neil, Judo\nSam Park, Art\n", EN),
    "long-parts-of-a-name": ('Name\n"Marsh, Tilda, Jane Elizabeth Alexandra"\n"林，小禾，阿禾"\n',
                             "1 Tilda Marsh Jane Elizabeth Alexandra|2 林小禾阿禾"),
    "long-half-of-a-name": (f"First,Last\n{'A' * 112},Lee\n", f"1 {'A' * 112} Lee"),
    "last-first-typed": ("1. Müller, Ana\n2. O'Neil, José\n3. Park, Sam\n", EN),
    "suffixes": ('Name\n"Park, Sam, Jr."\n"Al Lee, Jr."\n', "1 Sam Park Jr.|2 Al Lee, Jr."),
    "dressed-numbers": ('ID,Name\n="007",Al\n"=""008""",Bo\n\'009,Cy\n10.0,Di\n11号,Ed\n'
                        "S-12,Flo\n202400000000000013,Gus\n",
                        "007 Al|008 Bo|009 Cy|10 Di|11 Ed|S-12 Flo|202400000000000013 Gus"),
    "leader-of-each-pupil": ("学号,姓名,组长\n01,张三,李四\n02,李四,李四\n03,欧阳小明,李四\n", ZH),
    "leaders-of-each-student": ("No,Student,Leader,Partner\n7,Al,Bo,Bo\n8,Bo,Bo,Al\n", "7 Al|8 Bo"),
    "numbers-alone": ("学号\n01\n02\n", "01 |02 "),
}

ZH_ROWS = [["学号", "姓名"], ["01", "张三"], ["02", "李四"], ["03", "欧阳小明"]]
BORN = (datetime.date(2016, 1, 2), "yyyy-mm-dd")
SHEETS = {
    "padded-numbers": ({"a": [["学号", "姓名"], [(1, "00"), "张三"], [(2, "00"), "李四"],
                              [(3, "00"), "欧阳小明"]]}, (), ZH),
    "long-numbers": ({"a": [["ID", "Name"], [202401020304, "Al"], [2.0, "王𠮷"]]}, (),
                     "202401020304 Al|2 王𠮷"),
    "dates-are-no-numbers": ({"a": [[BORN, "张三"]]}, (), "1 张三"),
    "sparse": ({"a": [[], [], *([None, None, row[0], None, row[1]] for row in ZH_ROWS)]}, (), ZH),
    "list-comes-fourth": ({"封面": [["阳光学校"], ["王五"], ["赵六"]], "空": [],
                           "旧": ZH_ROWS[:3], "名单": ZH_ROWS, "二班": ZH_ROWS[:3]}, ("旧",), ZH),
}


def xls_formulas(stream):
    """Turns the numbers 71 and 72 into formulas, whose last values were 1 and a name."""
    def formula(column, value):
        return record(0x06, struct.pack("<3H", 1, column, 15) + value + bytes(8))

    name = record(0x207, struct.pack("<HB", 2, 1) + "张三".encode("utf-16-le"))
    start = stream.index(struct.pack("<4H", 0xBD, 18, 1, 0))
    return (stream[:start] + formula(0, struct.pack("<d", 1)) +
            formula(1, bytes(6) + b"\xff\xff") + name + stream[start + 22:])


RICH = ('<si><t>姓名</t></si><si><r><rPr><b/></rPr><t>张</t></r><r><t>三_x000D_</t></r>'
        '<rPh sb="0" eb="1"><t>zhāng</t></rPh></si>')
RICH_ROWS = ('<row r="2"><c r="B2" t="str"><v>学号</v></c><c r="D2" t="s"><v>0</v></c></row>'
             '<row><c r="B3"><f>ROW()-2</f><v>1</v></c><c r="D3" t="s"><v>1</v></c></row>'
             '<row><c/><c><v>2.0</v></c><c/><c t="str"><f>X9</f><v>李四</v></c></row>'
             '<row><c r="B5"><v>3E0</v></c><c r="D5" t="inlineStr"><is><r><t>欧阳</t></r>'
             '<r><t>小明</t></r></is></c></row><row><c r="D6" t="e"><v>#N/A</v></c></row>')
HTML = ("<html><head><style>td { x: '<td>' }</style></head><body><TABLE border=1>"
        "<tr><th colspan=3>Class 4B<tr><th>Form<th>No.<th>Name</th></tr><!-- <tr><td>0 -->"
        "<tr><td rowspan='3'>B<td>1<td><b>Ana</b>&nbsp;M&uuml;ller"
        "<tr><td>2</td><td>Jos&#233;<br>O&#x27;Neil</td><tr><td>3<td>Sam Park</table></html>")
OLD_XML = ('<?xml version="1.0"?><Workbook><Worksheet ss:Name="4B"><Table>' + "".join(
    f'<Row><Cell><Data ss:Type="String">{number}</Data></Cell>'
    f'<Cell ss:Index="3"><Data ss:Type="String">{name}</Data></Cell></Row>'
    for number, name in ZH_ROWS) + "</Table></Worksheet></Workbook>")

WORKBOOKS = {
    **{f"{write.__name__}-{name}": (write(sheets, hidden), people)
       for name, (sheets, hidden, people) in SHEETS.items() for write in (xlsx, xls)},
    "xlsx-of-every-kind-of-cell": (zipped(parts(RICH_ROWS, RICH)), ZH_PLACES),
    "xlsx-with-prefixes": (zipped(parts(RICH_ROWS, RICH, prefix="x")), ZH_PLACES),
    "xlsx-of-typed-lines": (zipped(parts(inline("1.张三") + inline("2.李四"))), "1 张三|2 李四"),
    "xls-formulas": (xls_with([["学号", "姓名"], [71, 72], [2, "李四"]], xls_formulas),
                     "1 张三|2 李四"),
    "html": (HTML, EN),
    "old-xml": (OLD_XML, ZH),
}

LAYOUTS = {name: (content.encode() if isinstance(content, str) else content, people)
           for name, (content, people)
           in {**ENCODINGS, **SEPARATORS, **ROWS, **COLUMNS, **WORKBOOKS, **SCHOOL_LISTS,
               **MIXED_LISTS}.items()}
