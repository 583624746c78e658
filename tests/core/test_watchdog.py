"""The time limit on an engine's calls."""

import threading
import time

from figmill.core.watchdog import PATROL_S, Watchdog


def test_a_call_that_overruns_is_interrupted_even_after_a_patient_one_or_a_rest():
    interrupted = threading.Event()
    watchdog = Watchdog(interrupted.set)
    for rest in (0, 4 * PATROL_S):
        with watchdog.limit(1000):
            interrupted.clear()
        time.sleep(rest)
        with watchdog.limit(0.01):
            assert interrupted.wait(30)


def test_a_call_that_has_ended_is_never_interrupted_and_leaves_no_thread():
    interrupted = threading.Event()
    others = set(threading.enumerate())
    with Watchdog(interrupted.set).limit(1000):
        [patrol] = set(threading.enumerate()) - others
        time.sleep(2 * PATROL_S)
    patrol.join(30)
    assert not patrol.is_alive()
    assert not interrupted.is_set()
