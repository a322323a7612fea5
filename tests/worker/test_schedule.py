from collections import Counter

from solrace.worker.schedule import Job, Priority, Schedule


def turns(schedule, count):
    """How many turns of a millisecond each job gets."""
    taken = Counter()
    for _ in range(count):
        job = schedule.next()
        schedule.charge(job, 0.001)
        taken[job.number] += 1
    return taken


def scheduled(*jobs):
    schedule = Schedule()
    for number, (priority, owner) in enumerate(jobs):
        schedule.add(Job(number, priority, owner, iter(())))
    return schedule


def test_an_address_with_thirty_jobs_gets_no_more_than_the_stock_does_with_one():
    taken = turns(scheduled((Priority.STOCKING, ""), *[(Priority.SCRIPTS, "greedy")] * 30), 600)
    assert taken == {0: 300, **dict.fromkeys(range(1, 31), 10)}


def test_a_newcomer_gets_an_equal_share_from_now_on_and_no_more():
    schedule = scheduled((Priority.SCRIPTS, "first"), (Priority.SURPLUS, ""))
    turns(schedule, 1000)
    schedule.add(Job(2, Priority.STOCKING, "", iter(())))
    assert turns(schedule, 100) == {0: 50, 2: 50}


def test_an_owners_bots_go_before_its_questions_and_surplus_waits_for_all():
    schedule = scheduled((Priority.SURPLUS, ""), (Priority.ANALYSIS, "ann"), (Priority.SCRIPTS, "ann"))
    for number in (2, 1, 0):
        assert turns(schedule, 5) == {number: 5}
        schedule.remove(number)
    assert not schedule


def test_questions_get_a_smaller_share_than_a_race():
    assert turns(scheduled((Priority.ANALYSIS, "ann"), (Priority.SCRIPTS, "bob")), 100) == {0: 20, 1: 80}
