# Random touch under ASan and UBSan. See docs/development/testing.md.

$(BUILD)/soak: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/soak/*.c)) $(UNIT_HELPERS) $(OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

# The log is shown from the start of the game that failed.
.PHONY: soak
soak: ## a million random touch events on every screen, sanitized; ARGS=N plays game N again
	$(call need_packages,$(BUILD_PACKAGES) libcmocka-dev)
	@$(REMAKE) -s build/sanitized/soak BUILD=build/sanitized CFLAGS='$(SANITIZE)'
	@echo "Soaking; the log is build/soak.log"
	@build/sanitized/soak $(ARGS) 2>build/soak.log || \
		{ tac build/soak.log | sed '/^soak: game /q' | tac >&2; exit 1; }
