BENCH_PARTS += bench-records

bench-records: ## time start-up and the teacher's screens with a million hands recorded
	$(call need_packages,$(BUILD_PACKAGES) python3)
	@$(REMAKE) -s all $(BUILD)/bench/fill_records $(BUILD)/bench/time_records
	@$(PYTHON) tests/bench/records.py $(BUILD)
