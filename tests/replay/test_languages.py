"""A message in Chinese holds no English from the system."""
import os
import re

import pytest
from file_limit import files_of_at_most


@pytest.mark.parametrize("arguments, options, cause", [
    ("roster show 名单", {}, "不存在"),
    ("roster show 圈", {}, "符号链接"),
    ("restore 备份", {}, "不存在"),
    ("restore 文件/备份", {}, "不是文件夹"),
    ("report 无/报告.csv", {}, "不存在"),
    (f"report {'长' * 90}.csv", {}, "文件名太长"),
    ("worksheet 题.pdf", files_of_at_most(8192), "文件太大"),
    ("worksheet 题.pdf", {"env": {**os.environ, "MAKE24_FONT_DIR": "/nowhere"}}, "fonts-quicksand"),
])
def test_a_command_gives_the_cause_in_chinese(run, tmp_path, arguments, options, cause):
    (tmp_path / "文件").touch()
    (tmp_path / "圈").symlink_to("圈")
    result = run(*arguments.split(), "--set=language=zh", "--state=state", **options)
    assert result.returncode == 1 and cause in result.stderr
    assert not re.search("[A-Za-z]", re.sub(r"make24|\.csv|\.pdf|fonts-[\w-]+", "", result.stderr))
