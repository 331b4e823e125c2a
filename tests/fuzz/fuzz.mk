# libFuzzer on the project's own parsers. See docs/development/testing.md.

FUZZ_SECONDS ?= 300
FUZZERS ?= list workbook settings script
FUZZ_PACKAGES := clang libclang-rt-dev python3-openpyxl python3-xlwt
FUZZ_BUILD := build/fuzz
FUZZ_LENGTH_script := 2048
FUZZ_LENGTH_workbook := 16384

$(BUILD)/fuzz_script: FUZZ_LDFLAGS := -Wl,--wrap=surface_save_png,--wrap=simulator_wait

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(OBJECTS)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(FUZZ_LDFLAGS) -o $@ $^ $(LIBS)

.PHONY: fuzz
fuzz: ## fuzz the parsers of lists, settings and scripts, for FUZZ_SECONDS (300) each
	$(call need_packages,$(BUILD_PACKAGES) $(FUZZ_PACKAGES))
	@$(REMAKE) -s $(FUZZERS:%=$(FUZZ_BUILD)/fuzz_%) BUILD=$(FUZZ_BUILD) CC=clang WINDOW=0 \
		CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'
	@$(PYTHON) tests/fuzz/seeds.py $(FUZZ_BUILD)/corpus
	@$(foreach name,$(FUZZERS),$(call run_fuzzer,$(name)) &&) true

# The corpus grows from run to run. An input that fails is saved beside the log.
run_fuzzer = echo "Fuzzing $(1) for $(FUZZ_SECONDS) s; the log is $(FUZZ_BUILD)/$(1).log" && \
	{ $(FUZZ_BUILD)/fuzz_$(1) -max_total_time=$(FUZZ_SECONDS) -timeout=20 \
		-max_len=$(or $(FUZZ_LENGTH_$(1)),4096) -artifact_prefix=$(FUZZ_BUILD)/$(1)- \
		$(FUZZ_BUILD)/corpus/$(1) >$(FUZZ_BUILD)/$(1).log 2>&1 || \
		{ tail -n 60 $(FUZZ_BUILD)/$(1).log; false; }; } && tail -n 1 $(FUZZ_BUILD)/$(1).log
