# `make help` lists the targets. Everything built goes to build/.

VERSION := 0.1.0
PREFIX ?= /usr/local
SYSCONFDIR ?= /etc
# systemd looks for units only under /usr/lib and /usr/local/lib.
SYSTEMD_LIB ?= $(PREFIX)/lib
# 0 builds without the desktop window, and so without SDL2's headers.
WINDOW ?= 1
BUILD ?= build
# Debian's own Python, since that is the one that sees Debian's modules.
PYTHON ?= /usr/bin/python3
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
# Compiles what must run during the build, when CC is a cross-compiler.
CC_FOR_BUILD ?= cc
# The folder of LINGUAS and the .po files.
LANGUAGE_FOLDER := fonts/languages
JOBS := $(shell nproc)

# ---- Debian packages

BUILD_PACKAGES := gcc libc6-dev pkg-config libdrm-dev libinput-dev libudev-dev libfreetype-dev \
	libpixman-1-dev libsystemd-dev libinih-dev libpng-dev libsqlite3-dev libcrypt-dev libcsv-dev \
	libzip-dev libexpat1-dev libxlsxwriter-dev libhpdf-dev libutf8proc-dev libasound2-dev python3-polib \
	$(if $(filter 1,$(WINDOW)),libsdl2-dev) \
	$(shell awk '!/^\x23/ { print $$2 }' fonts/faces.txt)
TEST_PACKAGES := libcmocka-dev python3-pytest python3-pytest-xdist python3-pil xvfb xdotool systemd \
	python3-openpyxl python3-xlwt poppler-utils
LINT_PACKAGES := libcmocka-dev clang-format clang-tidy flake8 mypy python3-typeshed \
	shellcheck
VM_PACKAGES := python3-pytest python3-pytest-xdist python3-pil qemu-utils \
	mmdebstrap e2fsprogs cpio systemd acpica-tools dosfstools exfatprogs ntfs-3g mtools fdisk \
	sleuthkit python3-openpyxl python3-xlwt poppler-utils
DEB_PACKAGES := build-essential debhelper
CROSS_PACKAGES := clang lld mmdebstrap debian-archive-keyring dpkg-dev
ARM_TEST_PACKAGES := python3-pytest python3-pytest-xdist python3-pil python3-openpyxl python3-xlwt \
	poppler-utils qemu-user
FONT_PACKAGES := python3-fontforge
FIT_PACKAGES := python3-numpy python3-scipy

# Installs those of the packages $(1) that are missing.
define need_packages
@command -v dpkg-query >/dev/null || exit 0; \
missing=$$(for package in $(1); do \
	dpkg-query -W -f='$${db:Status-Status}\n' $$package 2>/dev/null | grep -qx installed || \
	echo $$package; done); \
[ -n "$$missing" ] || exit 0; \
echo "Installing the missing Debian packages:" $$missing; \
[ "$$(id -u)" = 0 ] || as_root=sudo; \
$$as_root apt-get update -qq; \
$$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing
endef

# A make of its own sees the libraries that have just been installed.
REMAKE = $(MAKE) --no-print-directory $(if $(findstring jobserver,$(MAKEFLAGS)),,-j$(JOBS))
SAY := $(if $(findstring s,$(firstword -$(MAKEFLAGS))),true,echo)
export PYTHONPYCACHEPREFIX := $(CURDIR)/build/pycache

# ---- The program

LIBRARIES := libdrm libinput libudev freetype2 pixman-1 libsystemd inih libpng sqlite3 libcrypt \
	libzip expat libutf8proc alsa
# -isystem, so that warnings and lint stop at the project's own headers.
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --silence-errors --cflags-only-I \
	$(LIBRARIES) $(if $(filter 1,$(WINDOW)),sdl2) 2>/dev/null))
# libcsv and libharu come with no pkg-config file, and Debian 13's for libxlsxwriter needs packages
# that it does not depend on.
LIBS := $(shell $(PKG_CONFIG) --silence-errors --libs $(LIBRARIES) 2>/dev/null) \
	-lcsv -lhpdf -lxlsxwriter -lm -pthread
# Members that an initialiser leaves out are zero, and are meant to be.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wvla -Wstrict-prototypes \
	-Wmissing-prototypes -Wno-missing-field-initializers
# 64-bit offsets are what lets a 32-bit Pi map a dumb buffer.
SOURCE_FLAGS := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DMAKE24_VERSION='"$(VERSION)"' \
	-DMAKE24_WINDOW=$(WINDOW) -Iinclude -I$(BUILD)/generated $(LIBRARY_FLAGS)
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

SOURCES := $(filter-out $(if $(filter 1,$(WINDOW)),,src/platform/window.c),\
	$(sort $(shell find src/*/ -name generate -prune -o -name '*.c' -print)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/generated/grade_table.o \
	$(BUILD)/generated/chapter_table.o
GENERATED := $(BUILD)/generated/symbol_face.inc $(BUILD)/generated/faces.inc \
	$(BUILD)/generated/string_ids.inc

.PHONY: all programs run test test-vm lint format screenshots grades fonts install uninstall clean help FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/make24 ## build build/make24

$(BUILD)/make24: $(BUILD)/src/main.o $(OBJECTS)
	@$(SAY) "LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/%.o: %.c $(BUILD)/flags | $(GENERATED)
	@mkdir -p $(@D)
	@$(SAY) "CC $@"
	@$(CC) $(SOURCE_FLAGS) $(TEST_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# Rewritten only when the flags change, which then rebuilds everything.
$(BUILD)/flags: FORCE
	@[ -n "$(LIBRARY_FLAGS)" ] || { echo "Libraries are missing; 'make packages' installs:" \
		$(BUILD_PACKAGES) >&2; exit 1; }
	@mkdir -p $(@D)
	@echo $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

$(BUILD)/generated/symbol_face.inc: fonts/symbols.ttf
	@mkdir -p $(@D)
	@od -An -v -tu1 $< | sed 's/[0-9]\+/&,/g' >$@

$(BUILD)/generated/faces.inc: fonts/faces.txt
	@mkdir -p $(@D)
	@awk '!/^#/ { printf "{\"%s\", \"%s\"},\n", $$1, $$2 }' $< >$@

$(BUILD)/generated/string_table.inc: fonts/compile_languages.py $(LANGUAGE_FOLDER)/LINGUAS \
		$(wildcard $(LANGUAGE_FOLDER)/*.po) | $(BUILD)/flags
	@mkdir -p $(@D)
	@$(SAY) "GEN $@"
	@$(PYTHON) $< $(LANGUAGE_FOLDER) $(@D)

# The script writes this header too, but only when a key or the list of languages has changed.
$(BUILD)/generated/string_ids.inc: $(BUILD)/generated/string_table.inc
	@true

# The solver fills its tables once, here, so that dealing needs no solving. All builds share them.
TABLE_SOURCES := src/base/phrase.c src/base/parse.c \
	$(filter-out %/levels.c %/dealer.c %/progress.c %/own_rules.c,\
	$(wildcard src/game/*.c))

build/%_table.c: src/game/generate/%_table.c $(TABLE_SOURCES) $(wildcard include/game/*.h) \
		include/base/settings.h
	@mkdir -p $(@D)
	@$(SAY) "GEN $@"
	@$(CC_FOR_BUILD) -std=c11 -D_GNU_SOURCE -O2 -Iinclude -o $(@:.c=) $< $(TABLE_SOURCES) -lm
	@$(@:.c=) >$@

$(BUILD)/generated/%_table.o: build/%_table.c $(BUILD)/flags
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)

.PHONY: packages
packages: ## install the Debian packages that building needs
	$(call need_packages,$(BUILD_PACKAGES))

run: packages ## build and play; ARGS="--set language=zh" passes options
	@$(REMAKE) all
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then \
		$(BUILD)/make24 --window $(ARGS); \
	elif tty | grep -q '^/dev/tty[0-9]' && ls /dev/dri/card* >/dev/null 2>&1; then \
		echo "Playing on this console. Ctrl+C stops."; \
		$(BUILD)/make24 $(ARGS); \
	else \
		mkdir -p $(BUILD)/demo && cd $(BUILD)/demo && \
		../make24 replay $(CURDIR)/tests/replay/one_hand.script --set start=solo $(ARGS) && \
		echo "There is no desktop or console here, so one hand was replayed. Its pictures:" && \
		ls "$$PWD"/*.png; \
	fi

# ---- Checks

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
UNIT_HELPERS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out tests/unit/test_%,$(wildcard tests/unit/*.c)))
C_FILES := $(shell find $(wildcard src include tests) -name '*.[ch]')

$(BUILD)/tests/unit/%.o $(BUILD)/tests/unit/%.tidy: TEST_FLAGS := -DUNIT_FOLDER='"$(CURDIR)/tests/unit"'

# From an archive, each test links only what it uses.
$(BUILD)/tests/unit/all.a: $(UNIT_HELPERS) $(OBJECTS)
	@rm -f $@
	@$(AR) rcsT $@ $^

$(BUILD)/tests/unit/test_%: $(addprefix $(BUILD)/tests/unit/,test_%.o only_case.o all.a)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

$(BUILD)/bench/%: $(BUILD)/tests/bench/%.o $(OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

programs: all $(UNIT_TESTS)

# There is one worker more than there are cores, since many tests wait for the disk.
test: ## run every test that needs no virtual machine, most under ASan and UBSan
	$(call need_packages,$(BUILD_PACKAGES) $(TEST_PACKAGES))
	@$(REMAKE) -s programs
	@$(REMAKE) -s programs BUILD=build/sanitized CFLAGS='$(SANITIZE)'
	@$(PYTHON) -m pytest -c tests/pytest.ini -n $$(($(JOBS) + 1)) \
		$(or $(ARGS),tests/unit tests/replay -m 'not repeat')

VM_TOOLS := $(addprefix $(BUILD)/tests/vm/inside/,uinput rig requests faults.so)

$(filter-out %.so,$(VM_TOOLS)): %: %.o $(OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/tests/vm/inside/faults.so: tests/vm/inside/faults.c $(BUILD)/flags
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) $(WARNINGS) $(CFLAGS) -shared -fPIC -o $@ $<

VM_TWIN := $(BUILD)/tests/vm/twin

$(VM_TWIN): %: %.o $(BUILD)/src/main.o $(OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) -Wl,--wrap=state_folder_is_fleeting,--wrap=machine_of_parts \
		-o $@ $^ $(LIBS)

test-vm: ## boot the installed game in QEMU and play it by touch (needs root)
	$(call need_packages,$(BUILD_PACKAGES) $(VM_PACKAGES) qemu-system-x86 lintian)
	@$(REMAKE) -s all $(VM_TOOLS) $(VM_TWIN)
	@$(REMAKE) deb $(if $(filter-out $(HOST_RELEASE),$(VM_RELEASE)),guest-tools RELEASE=$(VM_RELEASE))
	@$(PYTHON) -m pytest -c tests/pytest.ini -n $(JOBS) --dist loadfile tests/vm $(ARGS)

lint: ## check format, includes, lint and warnings
	$(call need_packages,$(BUILD_PACKAGES) $(LINT_PACKAGES))
	@clang-format --dry-run --Werror $(C_FILES)
	$(PYTHON) tests/check_includes.py
	@$(REMAKE) -s -k tidy BUILD=build/strict CFLAGS='-O2 -Werror'
	$(PYTHON) -m flake8 debian fonts tests
	$(PYTHON) -m mypy --strict --ignore-missing-imports --cache-dir build/mypy debian fonts \
		tests/check_includes.py
	shellcheck .ci/run $(shell grep -rlE '^.!/.*sh$$|^. shellcheck shell' tests systemd debian)

.PHONY: tidy
tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))

# The object file brings the compiler's warnings, and stands for every header that it includes.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) $(TEST_FLAGS) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@mv $@.log $@

format: ## format the C files
	@clang-format -i $(C_FILES)

# ---- Committed files that are made by a program

screenshots: ## draw every screen into build/screenshots, and refresh images/screenshots
	$(call need_packages,$(BUILD_PACKAGES) python3-pil)
	@$(REMAKE) -s all
	@$(PYTHON) tests/replay/screenshots.py

grades: ## check the ways and refit the grades against the public data in DATA_DIR
	$(call need_packages,$(BUILD_PACKAGES) $(FIT_PACKAGES))
	@$(REMAKE) -s build/bench/print_hands
	$(PYTHON) tests/bench/check_ways.py "$(DATA_DIR)/distinct-ways.tsv"
	$(PYTHON) tests/bench/fit_grades.py "$(DATA_DIR)/solve-times.csv"

fonts: ## rebuild fonts/symbols.ttf from images/symbols
	$(call need_packages,$(FONT_PACKAGES))
	SOURCE_DATE_EPOCH=0 $(PYTHON) fonts/build_symbols.py include/ui/symbols.h images/symbols \
		fonts/symbols.ttf

include systemd/install.mk debian/image/image.mk
# A package's source has no tests.
-include tests/bench/bench.mk tests/fuzz/fuzz.mk tests/soak/soak.mk

# ---- Debian packages of the game, and other architectures

HOST_ARCH := $(shell dpkg --print-architecture 2>/dev/null)
HOST_RELEASE := $(shell sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
ARCH := $(HOST_ARCH)
RELEASE := $(HOST_RELEASE)
IS_CROSS := $(filter-out $(HOST_RELEASE)-$(HOST_ARCH),$(RELEASE)-$(ARCH))
HEADLESS_PACKAGES := $(filter-out libsdl2-dev,$(BUILD_PACKAGES))

TRIPLET_amd64 := x86_64-linux-gnu
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
QEMU_arm64 := qemu-aarch64
QEMU_armhf := qemu-arm
LIBGCC_bookworm := libgcc-12-dev
LIBGCC_trixie := libgcc-14-dev
# Debian 13's own compilers have this built in, and its libraries expect it.
ABI_trixie_armhf := -D_TIME_BITS=64
TRIPLET := $(TRIPLET_$(ARCH))
SYSROOT_FOLDER := $(CURDIR)/build/sysroot/$(RELEASE)-$(ARCH)
# clang, since Debian's cross gcc prefers the host release's C library to the sysroot's. Like gcc,
# it must not fuse multiplications and additions, or the pixels would differ between machines.
CROSS_TOOLS := SYSROOT=$(SYSROOT_FOLDER) PKG_CONFIG=pkg-config PKG_CONFIG_SYSROOT_DIR=$(SYSROOT_FOLDER) \
	PKG_CONFIG_LIBDIR=$(SYSROOT_FOLDER)/usr/lib/$(TRIPLET)/pkgconfig:$(SYSROOT_FOLDER)/usr/share/pkgconfig \
	CC='clang --target=$(TRIPLET) --sysroot=$(SYSROOT_FOLDER) -fuse-ld=lld -Qunused-arguments \
	-ffp-contract=off $(ABI_$(RELEASE)_$(ARCH))'
CROSS_BUILD := build/cross/$(RELEASE)-$(ARCH)
CROSS_MAKE = $(CROSS_TOOLS) $(REMAKE) -s BUILD=$(CROSS_BUILD) WINDOW=0 CFLAGS='-O2 -g -Werror'
DEB_SOURCE := build/deb/$(RELEASE)/source-$(ARCH)

.PHONY: sysroot deb emulated test-arm test-emulated test-vm-arm64 guest-tools

sysroot:
	$(if $(and $(TRIPLET),$(LIBGCC_$(RELEASE))),, \
		$(error A cross build needs ARCH=arm64, armhf or amd64, and RELEASE=bookworm or trixie))
	$(call need_packages,$(HEADLESS_PACKAGES) $(CROSS_PACKAGES) binutils-$(subst _,-,$(TRIPLET)))
	@debian/sysroot.sh $(SYSROOT_FOLDER) $(RELEASE) $(ARCH) $(LIBGCC_$(RELEASE)) libcmocka-dev \
		$(filter lib%-dev,$(HEADLESS_PACKAGES))

# In a copy, since dpkg-buildpackage writes into the source and beside it.
deb: $(if $(IS_CROSS),sysroot) ## build a package in build/deb; ARCH=arm64|armhf RELEASE=bookworm|trixie cross-builds
	$(call need_packages,$(HEADLESS_PACKAGES) $(DEB_PACKAGES))
	@rm -rf $(DEB_SOURCE) build/deb/$(RELEASE)/make24_*_$(ARCH).*
	@mkdir -p $(DEB_SOURCE)
	@cp -r Makefile debian docs fonts include src systemd $(DEB_SOURCE)
	@echo "Building for $(RELEASE) on $(ARCH); the log is $(DEB_SOURCE).log"
	@(cd $(DEB_SOURCE) && env -u MAKEFLAGS DEB_BUILD_OPTIONS='noautodbgsym nocheck' \
		$(if $(IS_CROSS),$(CROSS_TOOLS)) \
		dpkg-buildpackage --build=binary --no-sign $(if $(IS_CROSS),--host-arch=$(ARCH) -d)) \
		>$(DEB_SOURCE).log 2>&1 || { tail -n 30 $(DEB_SOURCE).log; exit 1; }
	@rm -rf $(DEB_SOURCE)
	@ls build/deb/$(RELEASE)/make24_*_$(ARCH).deb

# A script for each program, so that the tests can start it as they do the host's, with no binfmt.
emulated: $(patsubst $(BUILD)/%,$(BUILD)/emulated/%,$(BUILD)/make24 $(UNIT_TESTS))

$(BUILD)/emulated/%: $(BUILD)/% Makefile
	@mkdir -p $(@D)
	@printf '#!/bin/sh\nexec %s -L "%s" -E LD_LIBRARY_PATH="%s" "%s" "$$@"\n' \
		"$$(command -v $(QEMU_$(ARCH)))" $(SYSROOT_FOLDER) /usr/lib/$(TRIPLET):/lib/$(TRIPLET) \
		$(abspath $<) >$@
	@chmod +x $@

test-arm: ## run the unit and replay tests for arm64 and armhf in qemu-user; takes RELEASE
	@$(MAKE) --no-print-directory test-emulated ARCH=arm64
	@$(MAKE) --no-print-directory test-emulated ARCH=armhf

# Left out: the window, which these builds lack, and what tests the host's own build and tools.
test-emulated: sysroot
	$(call need_packages,$(ARM_TEST_PACKAGES))
	@$(CROSS_MAKE) emulated
	@echo "Testing for $(RELEASE) on $(ARCH)"
	@EMULATED_BUILD=$(CROSS_BUILD)/emulated $(PYTHON) -m pytest -c tests/pytest.ini -n $(JOBS) \
		--ignore tests/replay/test_window.py --ignore tests/replay/test_build.py \
		-k 'not test_a_window_without_a_desktop and not test_the_units_are_installed' \
		$(or $(ARGS),tests/unit tests/replay)

guest-tools: sysroot
	@$(CROSS_MAKE) $(VM_TOOLS:$(BUILD)/%=$(CROSS_BUILD)/%)

test-vm-arm64: ## boot the package's files in an arm64 Debian 13 guest, and play (needs root)
	$(call need_packages,$(BUILD_PACKAGES) $(VM_PACKAGES) qemu-system-arm kmod)
	@$(REMAKE) -s all $(VM_TWIN)
	@$(MAKE) --no-print-directory deb guest-tools ARCH=arm64 RELEASE=trixie
	@VM_ARCH=arm64 VM_RELEASE=trixie $(PYTHON) -m pytest -c tests/pytest.ini tests/vm/test_unit.py \
		-k 'won_by_touch or unprivileged or follows_a_signal or follows_a_restart or stopping' $(ARGS)

clean: ## remove build/
	rm -rf build

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' \
		$(filter-out %.d,$(MAKEFILE_LIST))
