import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Workers lower their own priority, and another test's browser would starve them. At the lowest
# priority there is no lower, so everything that the tests start has an equal share.
if hasattr(os, "nice"):
    os.nice(19)


def _fail_a_skip(report):
    """CI has every program, so a skip there means that something went untested."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        path, line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"{path}:{line}: no test may be skipped when CI is set. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_a_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_a_skip((yield))


@pytest.fixture(scope="session")
def model():
    """The real model's folder. The first run downloads it."""
    from picknight.games.pick_n_choose.partner.sight import installing

    if not installing.has_extra():
        pytest.skip("the extra `partner` is not installed")
    return installing.download()
