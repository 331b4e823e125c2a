"""What the build and `make install` promise."""
import re
import subprocess

from builds import BUILDS, ROOT


def output_of(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def make(*arguments):
    output_of("make", "-C", ROOT, "--old-file=all", *arguments)


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_an_installed_game_runs_from_anywhere_and_can_be_removed(tmp_path):
    places = [f"DESTDIR={tmp_path}", "PREFIX=/usr"]
    make("install", *places)
    assert {"usr/bin/make24", "etc/make24.conf"} <= files_in(tmp_path)
    unit = tmp_path / "usr/lib/systemd/system/make24.service"
    assert "\nExecStart=/usr/bin/make24" in unit.read_text()
    assert '"card0"' in output_of(tmp_path / "usr/bin/make24", "replay", "-", "--set=start=solo",
                                  input="dump\n", cwd="/")
    make("uninstall", *places)
    assert files_in(tmp_path) == set()


def test_changed_settings_outlive_installing_and_removing(tmp_path):
    make("install", f"DESTDIR={tmp_path}")
    (tmp_path / "etc/make24.conf").write_text("language = zh\n")
    make("install", f"DESTDIR={tmp_path}")
    make("uninstall", f"DESTDIR={tmp_path}")
    assert (tmp_path / "etc/make24.conf").read_text() == "language = zh\n"


def test_the_unit_s_exposure_is_1_2_or_less():
    report = output_of("systemd-analyze", "security", "--offline=true",
                       ROOT / "systemd" / "make24.service")
    assert float(re.search(r"exposure level for \S+ ([\d.]+)", report)[1]) <= 1.2


def test_the_program_links_no_desktop_library():
    libraries = output_of("ldd", BUILDS["plain"] / "make24")
    assert "libdrm" in libraries and not re.search("X11|xcb|SDL|GL|gbm|wayland", libraries)
