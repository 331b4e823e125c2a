"""Whole lists in the manner of schools' own systems and habits, by country, in the form of
list_layouts. All the names and schools are invented."""
from workbooks import xls, xlsx


def lines(*rows):
    return "".join(row + "\r\n" for row in rows)


def table(*rows):
    """Text that a spreadsheet would take for a number becomes a number."""
    return [[int(cell) if cell.isdigit() and cell[0] != "0" and len(cell) < 12 else cell or None
             for cell in row.split(",")] for row in rows]


ZH = "1 王梓涵|2 刘洋|3 欧阳子轩|4 陈一诺"
UK = "1 Amelia Ashworth|2 Mohammed Begum|3 Niamh O'Rourke|4 Oliver Smith-Hale"
US = "100231 Sofía Álvarez|100544 DeShawn Brooks|100107 Emma Nguyen|100390 Liam Young"
WHOLE_CLASS = [family + given for family in "王李张刘陈杨黄闵赵"
               for given in ("梓涵", "洋", "子轩", "一诺", "雨桐")]
WHOLE_CLASS_READ = "|".join(f"{place} {name}" for place, name in enumerate(WHOLE_CLASS, 1))

CHINA = {
    "zh-registry-export": (xls({"在校学生": table(
        "学生基本信息表", "学校名称：青禾实验小学,,,,导出时间：2026-09-01",
        "序号,学籍号,姓名,性别,身份证件号,民族,年级,班级",
        "1,G000000201701010011,王梓涵,女,000000201701010011,汉族,小学2023级,2班",
        "2,G000000201702020022,刘洋,男,000000201702020022,汉族,小学2023级,2班",
        "3,G000000201703030033,欧阳子轩,男,000000201703030033,回族,小学2023级,2班",
        "4,G000000201704040044,陈一诺,女,000000201704040044,汉族,小学2023级,2班")}), ZH),
    "zh-marks": (xlsx({"期中": table(
        "三（2）班期中考试成绩单", "名次,学号,姓名,语文,数学,英语,总分",
        "1,3,欧阳子轩,98,100,99,297", "2,1,王梓涵,97,95,99,291", "3,4,陈一诺,90,缺考,92,182",
        ",,平均分,95,97,96,256", ",,最高分,98,100,99,297", ",,最低分,90,95,92,182",
        ",,及格率,100%,100%,100%", ",,优秀率,90%,90%,80%")}), "3 欧阳子轩|1 王梓涵|4 陈一诺"),
    "zh-marks-with-no-numbers": (lines(
        "姓名,语文,数学", "王梓涵,97,95", "刘洋,88,91", "欧阳子轩,98,100", "陈一诺,90,85", "平均分,93,92",
        "最高分,98,100", "及格率,100%,100%", "总分,373,371").encode("gbk"), ZH),
    "zh-homework-ticks": (xlsx({"作业": table(
        "作业登记表", "号数,姓  名,9.1,9.2,9.3,号数,姓  名,9.1,9.2,9.3", "1,王梓涵,√,√,,3,欧阳子轩,√,,√",
        "2,刘  洋,√,×,,4,陈一诺,√,√,√")}), ZH),
    "zh-unknown-title-twice": (lines("代号,姓名,代号,姓名", "1,王梓涵,3,欧阳子轩", "2,刘洋,4,陈一诺"), ZH),
    "zh-corner-title": (xlsx({"考勤": table(
        "考勤表", "序号,姓名\\日期,周一,周二", "1,王梓涵,到,到", "2,刘洋,到,病假", "3,欧阳子轩,到,到",
        "4,陈一诺,迟到,到")}), ZH),
    "zh-chat-chain": ("#接龙\n请各位家长填写孩子姓名\n例 张某某\n\n1. 王梓涵\n2. 刘洋\n3. 欧阳子轩\n4. 陈一诺\n",
                      ZH),
    "zh-online-form": (xlsx({"收集结果": table(
        "提交者（自动）,提交时间（自动）,学生姓名（必填）,学号（必填）,家长手机号（必填）",
        "梓涵妈妈,2026/9/1 8:01,王梓涵,1,13900000001", "刘先生,2026/9/1 8:05,刘洋,2,13900000002",
        "云淡风轻,2026/9/1 9:11,欧阳子轩,3,13900000003", "陈丽,2026/9/1 9:30,陈一诺,4,13900000004")}), ZH),
    "zh-questionnaire": (xlsx({"Sheet1": table(
        "序号,提交答卷时间,所用时间,来源,1、孩子的姓名：,2、家长姓名：",
        "1,2026/9/1 8:01,31秒,微信,王梓涵,王建国", "2,2026/9/1 8:05,40秒,微信,刘洋,刘志强",
        "3,2026/9/1 9:11,22秒,微信,欧阳子轩,欧阳明", "4,2026/9/1 9:30,58秒,微信,陈一诺,陈丽")}), ZH),
    "zh-groups": (xlsx({"分组": table(
        "三2班学习小组", "第一组,第二组,第三组", "王梓涵,刘洋,欧阳子轩", "陈一诺,赵敏,周子墨")}),
        ZH + "|5 赵敏|6 周子墨"),
    "zh-boys-then-girls": ("三（2）班名单\n男生：\n王梓涵\n刘洋\n女生：\n欧阳子轩\n陈一诺\n".encode("gbk"), ZH),
    "zh-boys-and-girls-in-lines": ("男生：王梓涵、刘洋、欧阳子轩\n女生：陈一诺\n", ZH),
    **{f"zh-class-in-one-line-{name}": (mark.join(WHOLE_CLASS), WHOLE_CLASS_READ)
       for name, mark in {"pause": "、", "space": " ", "wide-space": "　", "comma": "，"}.items()},
    **{f"zh-numbered-class-in-one-line-{name}": (
        WHOLE_CLASS_READ.replace(" ", dot).replace("|", mark), WHOLE_CLASS_READ)
       for name, (dot, mark) in {"space": ("、", " "), "comma": (".", "，")}.items()},
    "zh-numbers-in-lines": ("1.王梓涵  2.刘洋  3.欧阳子轩\n4.陈一诺\n".encode("gbk"), ZH),
    "zh-numbers-in-cells": (xlsx({"a": table("1.王梓涵 2.刘洋 3.欧阳子轩", "4.陈一诺")}), ZH),
    "zh-long-names": (lines("学号,姓名,民族", "1,阿依古丽·买买提,维吾尔族", "2,扎西 顿珠,藏族",
                            "3,迪丽娜尔•艾力,维吾尔族").encode(),
                      "1 阿依古丽·买买提|2 扎西顿珠|3 迪丽娜尔•艾力"),
    "zh-tabs-against-excel": (lines('"学号\t","姓名\t"', '"2026030201\t","王梓涵\t"',
                                    '"2026030202\t","刘洋\t"').encode("gbk"),
                              "2026030201 王梓涵|2026030202 刘洋"),
    "zh-bare-tabs-against-excel": (lines("学号,姓名,电话", "\t001,王梓涵,\t13900000001",
                                         "\t002,刘洋,\t13900000002", "\t003,陈一诺,\t13900000003"),
                                   "001 王梓涵|002 刘洋|003 陈一诺"),
    "hong-kong": (lines("班別,班號,英文姓名,中文姓名,性別", "3A,1,CHAN TAI MAN,陳大文,M",
                        "3A,2,LEE KA YAN,李嘉欣,F", "3A,5,WONG HO,黃浩,M").encode("utf-16"),
                  "1 陳大文|2 李嘉欣|5 黃浩"),
}

BRITAIN = {
    "uk-office-report": (lines(
        "Surname Forename,Gender,DOB,Reg Group,Year", "ASHWORTH Amelia,F,02/01/2018,4B,Year 4",
        "BEGUM Mohammed,M,12/03/2018,4B,Year 4"), "1 ASHWORTH Amelia|2 BEGUM Mohammed"),
    "uk-legal-and-preferred": (lines(
        "Adno,Legal Surname,Legal Forename,Preferred Surname,Preferred Forename,Reg,UPN",
        "004211,Ashworth,Amelia,Ashworth,Millie,4B,A000000000001",
        "004187,Begum,Mohammed,Begum,Mo,4B,B000000000002"),
        "004211 Amelia Ashworth|004187 Mohammed Begum"),
    "uk-register": (xlsx({"Register": table(
        "Larkfield Primary School", "Class: 4B,,Teacher: Mrs Holt", "",
        ",Child's name,Mon,Tue,Wed,SEN,PP", "1,Amelia Ashworth,/,/,/,,Y", "2,Mohammed Begum,/,L,/",
        "3,Niamh O'Rourke,/,/,I,K", "4,Oliver Smith-Hale,/,/,/", "", ",Boys,2", ",Girls,2",
        ",Number on roll,4")}), UK),
    "uk-tracker": (xlsx({"Maths": table(
        "Pupil,Autumn,Spring", "Amelia Ashworth,101,104", "Mohammed Begum,96,99",
        "Niamh O'Rourke,110,111", "Oliver Smith-Hale,88,94", "Class average,99,102", "Mean,99,102",
        "", "Key", "WTS = working towards")}), UK),
    "uk-first-names": ("Amelia A\nAmelia B\nMo\nNiamh\nOliver M\nOliver F\nMay\n",
                       "1 Amelia A|2 Amelia B|3 Mo|4 Niamh|5 Oliver M|6 Oliver F|7 May"),
    "uk-typed-in-lines": ("1. Amelia Ashworth   2. Mohammed Begum\n"
                          "3. Niamh O'Rourke   4. Oliver Smith-Hale\n", UK),
    "uk-name-and-its-half": (lines("Name,First name", "Amelia Ashworth,Amelia", "Mohammed Begum,Mo",
                                   "Niamh O'Rourke,Niamh", "Oliver Smith-Hale,Oliver"), UK),
    "uk-boys-beside-girls": (lines("Girls,Boys", "Amelia Ashworth,Mohammed Begum",
                                   "Niamh O'Rourke,Oliver Smith-Hale"), UK),
}

AMERICA = {
    "us-information-system": (lines(
        "Student_Number\tLastFirst\tGrade_Level\tHome_Room", "100231\tÁlvarez, Sofía\t4\tHolt",
        "100544\tBrooks, DeShawn\t4\tHolt", "100107\tNguyen, Emma\t4\tHolt",
        "100390\tYoung, Liam\t4\tHolt").replace("\n", "").encode("cp1252"), US),
    "us-gradebook": (lines(
        "Student,ID,SIS User ID,Section,Quiz 1 (881)", "    Points Possible,,,,10",
        '"Álvarez, Sofía",100231,s1,Math 4,9', '"Brooks, DeShawn",100544,s2,Math 4,8',
        '"Nguyen, Emma",100107,s3,Math 4,10', '"Young, Liam",100390,s4,Math 4,7'), US),
    "us-classroom-marks": (lines(
        "Last Name,First Name,Email Address,Fractions quiz", "Date,,,Sep 3", "Points,,,100",
        "Álvarez,Sofía,sa@school.example,90", "Brooks,DeShawn,db@school.example,85"),
        "1 Sofía Álvarez|2 DeShawn Brooks"),
    "us-form-answers": (lines(
        "Timestamp,Your name,What is your child's name?,Student ID #",
        "9/1/2026 8:01:12,Maria Álvarez,Sofía Álvarez,100231",
        "9/1/2026 8:05:40,Tom Brooks,DeShawn Brooks,100544",
        "9/1/2026 9:11:03,Lan Nguyen,Emma Nguyen,100107",
        "9/1/2026 9:30:55,Ann Young,Liam Young,100390"), US),
    "us-abbreviated-titles": (lines(
        "Tchr,Local ID,State ID,Stu Last,Stu First,Gr", "Holt,100231,9000000001,Álvarez,Sofía,04",
        "Holt,100544,9000000002,Brooks,DeShawn,04", "Holt,100107,9000000003,Nguyen,Emma,04",
        "Holt,100390,9000000004,Young,Liam,04"), US),
}

EUROPE = {
    "de": (lines("Klassenliste 4b;;;", "Schuljahr 2026/27;;;", "Nr.;Name;Vorname;Geburtsdatum",
                 "1;Böhm;Jürgen;02.01.2017", "2;von Weiß;Anna Lena;12.03.2017", ";;;",
                 "Gesamt;2;;").encode("cp1252"), "1 Jürgen Böhm|2 Anna Lena von Weiß"),
    "de-with-no-numbers": (lines("Name, Vorname;Geschlecht", "Böhm, Jürgen;m", "Weiß, Anna;w",
                                 "Anzahl;2").encode("cp1252"), "1 Jürgen Böhm|2 Anna Weiß"),
    "fr": (lines("Nom élève;Prénom élève;Niveau;Né(e) le;Sexe", "LEFÈVRE;Zoé;CM1;02/01/2017;F",
                 "DE LA TOUR;Jean-Noël;CM1;12/03/2017;M").encode("cp1252"),
           "1 Zoé LEFÈVRE|2 Jean-Noël DE LA TOUR"),
    "fr-capitals": (lines("N°;NOM;PRÉNOM", "1;LEFÈVRE;Zoé", "2;ROUX;Maël", ";Effectif : 2;")
                    .encode("cp1252"), "1 Zoé LEFÈVRE|2 Maël ROUX"),
    "es": (lines("Nº;Apellidos;Nombre", "1;García Muñoz;José Luis", "2;Peña Ruiz;María José",
                 "3;Sanz Gil;Iñigo").encode("cp1252"),
           "1 José Luis García Muñoz|2 María José Peña Ruiz|3 Iñigo Sanz Gil"),
    "es-two-surnames": (lines("Primer apellido;Segundo apellido;Nombre", "García;Muñoz;José",
                              "Peña;Ruiz;María").encode("cp1252"), "1 José García|2 María Peña"),
    "it": (lines("N.;Cognome;Nome;Data di nascita", "1;De Luca;Niccolò;02/01/2017",
                 "2;D'Angelo;Giulia;12/03/2017").encode("cp1252"),
           "1 Niccolò De Luca|2 Giulia D'Angelo"),
    "nl": (lines("Leerlingnummer;Roepnaam;Tussenvoegsel;Achternaam;Groep",
                 "2041;Daan;van der;Berg;6", "2017;Zoë;;Smit;6").encode("cp1252"),
           "2041 Daan Berg|2017 Zoë Smit"),
    "sv": (lines("Efternamn;Förnamn;Klass", "Åberg;Märta;4B", "Öhman;Nils;4B").encode("cp1252"),
           "1 Märta Åberg|2 Nils Öhman"),
    "pl": (lines("Lp.;Nazwisko;Imię", "1.;Wójcik;Łucja", "2.;Dąbrowski;Michał").encode("utf-8-sig"),
           "1 Łucja Wójcik|2 Michał Dąbrowski"),
    "pt": (lines("N.º;Nome do aluno;Turma", "1;João Gonçalves;4A", "2;Inês Conceição;4A")
           .encode("cp1252"), "1 João Gonçalves|2 Inês Conceição"),
}

SCHOOL_LISTS = {**CHINA, **BRITAIN, **AMERICA, **EUROPE}
