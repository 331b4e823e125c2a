# The benchmarks of docs/development/performance.md. Each part prints Markdown, and is a target of its own.
# Another part joins with `BENCH_PARTS += bench-NAME`, in a file tests/bench/NAME.mk.

BENCH_PARTS := bench-frames bench-work bench-memory
include $(filter-out %/bench.mk,$(wildcard tests/bench/*.mk))
.PHONY: bench $(BENCH_PARTS)

# One after another, even under -j, so that none disturbs the times of another.
bench: ## measure frames, instructions and memory, as tables for docs/development/performance.md
	@echo "Machine: $$(lscpu | sed -n 's/^Model name: *//p' | head -n 1), $$(uname -m)," \
		"$$(. /etc/os-release && echo "$$PRETTY_NAME"), $(CC) $$($(CC) -dumpversion) $(CFLAGS)."
	@for part in $(BENCH_PARTS); do $(MAKE) --no-print-directory $$part || exit; done

$(BUILD)/bench/frames: LIBS += -lcmocka
$(BUILD)/bench/frames: $(addprefix $(BUILD)/tests/bench/,episode.o samples.o) $(UNIT_HELPERS)

$(BUILD)/bench/memory: LIBS += -lcmocka
$(BUILD)/bench/memory: $(UNIT_HELPERS)

# The tour provokes warnings on purpose, so the log is shown only after a failure.
bench-frames: ## time frames against memcpy; ARGS=1280x720 for one panel
	$(call need_packages,$(BUILD_PACKAGES) libcmocka-dev)
	@$(REMAKE) -s $(BUILD)/bench/frames
	@$(BUILD)/bench/frames $(ARGS) 2>$(BUILD)/bench/frames.log || \
		{ cat $(BUILD)/bench/frames.log >&2; exit 1; }

bench-work: ## count the instructions of starting, a hint and a deal
	$(call need_packages,$(BUILD_PACKAGES) valgrind python3)
	@$(REMAKE) -s all $(BUILD)/bench/every_hand $(BUILD)/bench/fill_records
	@$(PYTHON) tests/bench/work.py $(BUILD)

# The records are in /dev/shm, to spare an SD card 100,000 commits.
bench-memory: ## watch memory over 100,000 hands
	$(call need_packages,$(BUILD_PACKAGES) libcmocka-dev)
	@$(REMAKE) -s $(BUILD)/bench/memory $(BUILD)/bench/fill_records
	@state=$$(mktemp -d -p /dev/shm) && trap 'rm -rf "$$state"' EXIT && \
		$(BUILD)/bench/fill_records "$$state" 0 && \
		$(BUILD)/bench/memory --size 1280x720 --state "$$state"
