# Installing, as part of the top Makefile.

PROGRAM_FILE := $(DESTDIR)$(PREFIX)/bin/make24
KIOSK_FILE := $(DESTDIR)$(PREFIX)/sbin/make24-kiosk
MANUAL_FILE := $(DESTDIR)$(PREFIX)/share/man/man6/make24.6
KIOSK_MANUAL_FILE := $(DESTDIR)$(PREFIX)/share/man/man8/make24-kiosk.8
STICK_FILE := $(DESTDIR)$(PREFIX)/libexec/make24/make24-stick
UNITS := $(notdir $(wildcard systemd/*.service systemd/*.socket))
UNIT_PLACE := $(DESTDIR)$(SYSTEMD_LIB)/systemd/system
UNIT_FILES := $(UNITS:%="$(UNIT_PLACE)/%")
RULES_FILE := $(DESTDIR)$(SYSTEMD_LIB)/udev/rules.d/70-make24-backlight.rules
USER_FILE := $(DESTDIR)$(SYSTEMD_LIB)/sysusers.d/make24.conf
SETTINGS_FILE := $(DESTDIR)$(SYSCONFDIR)/make24.conf
ON_LIVE_SYSTEMD := [ -z "$(DESTDIR)" ] && [ -d /run/systemd/system ] && [ "$$(id -u)" = 0 ]

install: all ## install the game and its units, under PREFIX and DESTDIR; starts nothing
	install -D -m 755 $(BUILD)/make24 "$(PROGRAM_FILE)"
	install -D -m 755 systemd/make24-kiosk.sh "$(KIOSK_FILE)"
	install -D -m 644 docs/make24.6 "$(MANUAL_FILE)"
	echo .so man6/make24.6 | install -D -m 644 /dev/stdin "$(KIOSK_MANUAL_FILE)"
	install -D -m 755 systemd/make24-stick.sh "$(STICK_FILE)"
	install -D -m 644 -t "$(UNIT_PLACE)" $(UNITS:%=systemd/%)
	sed -i 's|^ExecStart=/usr/local/|ExecStart=$(PREFIX)/|' $(UNIT_FILES)
	install -D -m 644 systemd/70-make24-backlight.rules "$(RULES_FILE)"
	install -D -m 644 systemd/make24.sysusers "$(USER_FILE)"
	[ -e "$(SETTINGS_FILE)" ] || install -D -m 644 systemd/make24.conf "$(SETTINGS_FILE)"
	@if $(ON_LIVE_SYSTEMD); then \
		udevadm control --reload && udevadm trigger --action=add --subsystem-match=backlight; \
		systemd-sysusers "$(USER_FILE)" && systemctl daemon-reload && \
		systemctl try-restart make24.service && \
		echo "To boot into the game: sudo make24-kiosk on"; \
		command -v ntfs-3g >/dev/null || echo "For NTFS sticks: sudo apt install ntfs-3g"; \
	fi

uninstall: ## remove what install put in place, but keep settings that were changed
	@if $(ON_LIVE_SYSTEMD) && [ -e "$(UNIT_PLACE)/make24.service" ]; then systemd/make24-kiosk.sh off; fi
	rm -f "$(PROGRAM_FILE)" "$(STICK_FILE)" $(UNIT_FILES) "$(RULES_FILE)" "$(USER_FILE)"
	rm -f "$(KIOSK_FILE)" "$(MANUAL_FILE)" "$(KIOSK_MANUAL_FILE)"
	[ ! -d "$(dir $(STICK_FILE))" ] || rmdir "$(dir $(STICK_FILE))"
	! cmp -s systemd/make24.conf "$(SETTINGS_FILE)" || rm "$(SETTINGS_FILE)"
	@if $(ON_LIVE_SYSTEMD); then systemctl daemon-reload; fi
