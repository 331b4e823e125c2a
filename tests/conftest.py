"""Ends every run with the line `N passed, N failed`."""


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(config, "workerinput"):
        return
    passed, failed, errors = (len(reporter.stats.get(outcome, []))
                              for outcome in ("passed", "failed", "error"))
    print(f"{passed} passed, {failed + errors} failed")
