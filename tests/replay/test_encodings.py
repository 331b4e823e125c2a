"""Class lists that are not in Unicode, from a shell and on the screen."""
import pytest
from classroom import go, texts, unlock

# The key is what the preview calls the encoding. All the names are invented.
OFFERED = {
    "Big5": ("cp950", ["陳小明", "許美玲", "林恒功"]),
    "Shift-JIS": ("cp932", ["髙橋試子", "山田例太", "佐藤ソラ"]),
    "Korean": ("cp949", ["김시험", "이보기", "박똠방"]),
    "Cyrillic": ("cp1251", ["Анна Тестова", "Пётр Примеров", "Яна Образцова"]),
    "Mac Roman": ("mac-roman", ["Renée Test", "Jürgen Probe", "Åsa Prov"]),
}


def numbered(names, between=","):
    return "".join(f"{place}{between}{name}\n" for place, name in enumerate(names, 1))


@pytest.fixture
def show(run, tmp_path):
    def run_on(content, *options):
        (tmp_path / "4B.csv").write_bytes(content)
        return run("roster", "show", "4B.csv", "--config=/dev/null", *options)
    return run_on


@pytest.mark.parametrize("content, assumed", [
    ("学号,姓名\n1,张三\n".encode("gbk"), "GB18030"),
    ("No,Name\n1,Ana Müller\n".encode("cp1252"), "Windows-1252")])
def test_a_guess_is_named_with_the_way_to_change_it(show, content, assumed):
    for language in "en", "zh":
        result = show(content, f"--set=language={language}")
        assert result.returncode == 0
        assert assumed in result.stderr and "--encoding" in result.stderr
    assert show(content, f"--encoding={assumed}").stderr == ""


def test_the_guess_is_named_even_where_nobody_is_found(show):
    result = show("学号,姓名\n".encode("gbk"))
    assert result.returncode == 1 and "assumed to be GB18030" in result.stderr


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_unicode_earns_no_remark(show, codec):
    result = show("学号,姓名\n1,张三\n".encode(codec))
    assert (result.stdout, result.stderr) == ("1\t张三\n", "")


@pytest.mark.parametrize("header", ["", "No,Name\n"])
@pytest.mark.parametrize("offered", OFFERED)
def test_what_cannot_be_guessed_is_never_misread_in_silence(show, offered, header):
    codec, names = OFFERED[offered]
    assert "--encoding" in show((header + numbered(names)).encode(codec)).stderr


@pytest.mark.parametrize("name, codec, names", [
    *((name, *OFFERED[name]) for name in OFFERED),
    ("cp949", *OFFERED["Korean"]), ("macintosh", *OFFERED["Mac Roman"]),
    ("koi8-r", "koi8-r", OFFERED["Cyrillic"][1]), ("utf-32", "utf-32", ["张三", "李四"]),
    ("utf-16be", "utf-16-be", ["张三", "李四"]), ("ISO-8859-2", "latin2", ["Łucja Próba"]),
    # This converter holds each letter back until it has seen the next.
    ("cp1258", "cp1258", ["Lê Văn An"])])
def test_the_option_takes_any_name_that_iconv_knows(show, name, codec, names):
    result = show(numbered(names).rstrip().encode(codec), f"--encoding={name}")
    assert result.stdout == numbered(names, "\t"), result.stderr


def test_an_encoding_that_makes_four_letters_of_a_byte(show):
    assert show(b"Name\n" + b"\x82" * 9, "--encoding=tscii").stdout == f"1\t{'ஸ்ரீ' * 9}\n"


@pytest.mark.parametrize("offered", OFFERED)
def test_the_preview_offers_it(switch_on, stick, offered):
    codec, names = OFFERED[offered]
    (stick / "4B.csv").write_bytes(numbered(names).encode(codec))
    device = switch_on()
    unlock(device, "stick import file0")
    for _ in range(9):
        if device["encoding"]["text"] != offered:
            go(device, "encoding")
    assert texts(device, "row") == names
