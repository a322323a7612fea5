from dataclasses import replace

import pytest

from solrace.race import clubs, moderation, phases, seating, series
from solrace.race.errors import Refusal
from solrace.race.record import make_record
from solrace.race.room import Owner
from solrace.race.settings import Settings
from solrace.race.timeline import Timeline
from tests.support.lines import winning_line
from tests.support.rooms import lobby, log, racing

NUMBER, _ = winning_line("inquisitor")


def with_profiles(room):
    for seat in room.seats:
        room = seating.own(room, seat.token_hash, Owner(seat.racer.name.lower(), False))
    return room


def back(room, name, profile):
    room = seating.join(room, name, f"{name} again", f"s.{name}", profile)
    return seating.own(room, f"{name} again", Owner(profile, False))


def race(room, **homes):
    """Each named racer brings so many cards home. The room is then in its next lobby."""
    room = racing(room, NUMBER)
    timeline = Timeline(room.race)
    for racer in room.race.racers:
        home = homes.get(racer.name)
        log(timeline, racer.id, winning_line("inquisitor", home)[1] if home else [], resigned_at=90_000)
    room = phases.finish(room, make_record(room.race, timeline, "a" * 32, "b" * 32), 100_000)
    return phases.rematch(room, room.host, room.race_number, same_deal=False)


def table(lines):
    return [(place, line.name, line.points) for place, line in series.placed(lines)]


def test_a_point_for_each_racer_below_and_one_for_the_goal_and_wins_break_ties():
    room = race(lobby("Ann", "Bob", "Cat", "Dan", goal=13), Ann=13, Bob=5)
    assert table(room.series.lines) == [(1, "Ann", 4), (2, "Bob", 2), (3, "Cat", 0), (3, "Dan", 0)]
    room = race(room, Cat=9, Bob=5, Dan=2)
    assert table(room.series.lines) == [(1, "Ann", 4), (2, "Bob", 4), (3, "Cat", 3), (4, "Dan", 1)]


def test_a_final_decides_the_top_places_and_then_a_new_series_begins():
    room = series.choose(lobby("Ann", "Bob", "Cat", "Dan"), on=True, rounds=1, finalists=2)
    room = seating.sit_out(race(room, Ann=9, Bob=7, Cat=5), "p1", "p1", out=True)
    assert [seat.racer.name for seat in series.entrants(room)] == ["Bob", "Cat"]
    room = race(room, Bob=2, Cat=3)
    assert table(room.series.lines) == [(1, "Cat", 1), (2, "Bob", 2), (3, "Ann", 3), (4, "Dan", 0)]
    assert room.series.stage == "over"
    assert table(race(room, Dan=1).series.lines) == [(1, "Dan", 2), (2, "Bob", 0), (2, "Cat", 0)]


def test_points_wait_for_whoever_comes_back_and_a_shared_profile_keeps_two_lines():
    room = race(with_profiles(lobby("Ann", "Bob", "Cat")), Bob=9, Cat=3)
    room = race(seating.leave(room, "p2"), Cat=3)
    room = race(back(back(room, "Bob’s son", "bob"), "Bob", "bob"), Bob=1)
    assert table(room.series.lines) == [(1, "Bob", 5), (2, "Cat", 2), (3, "Ann", 0), (3, "Bob’s son", 0)]


def test_a_race_needs_someone_who_is_not_sitting_out():
    room = phases.ask_to_start(lobby("Ann"), "p1", "address")
    room = seating.sit_out(room, "p1", "p1", out=True)
    assert room.finding_for is None
    with pytest.raises(Refusal, match="sitting out"):
        phases.ask_to_start(room, "p1", "address")


def test_a_kept_room_clears_between_nights_and_its_season_follows_profiles():
    room = race(clubs.keep(with_profiles(lobby("Ann", "Bob")), "p1", "ann", "Tuesdays"), Bob=2)
    room = seating.lose_server(room, "s", 0)
    assert phases.end_night_if_idle(room, 999, 1000) == room
    room = phases.end_night_if_idle(replace(room, locked=True), 1000, 1000)
    assert (room.seats, room.series.lines, phases.closes_at(room, 1000)) == ((), (), clubs.KEPT_MS)
    assert room.club.nights[0].table == ((1, "Bob", 1, 1, "bob"), (2, "Ann", 0, 0, "ann"))

    room = back(room, "Robert", "bob")
    assert room.seat(room.host).racer.name == "Robert"
    with pytest.raises(Refusal, match="owner"):
        clubs.new_season(room, room.host)
    room = race(back(replace(room, locked=True), "Ann", "ann"), Robert=2)
    assert room.seat(room.host).racer.name == "Ann"
    assert table(room.club.season) == [(1, "Robert", 2), (2, "Ann", 0)]
    assert clubs.new_season(room, room.host).club.season == ()


def test_what_a_kept_room_stores_is_capped():
    room = clubs.keep(with_profiles(lobby("Ann", "Bob")), "p1", "ann", "Tuesdays")
    for number in range(series.MOST_LINES + 5):
        room = back(room, f"Guest {number}", f"guest {number}")
        room = series.begin_anew(race(room, Ann=1))
        room = seating.leave(room, room.seats[-1].id)
    assert (len(room.club.nights), len(room.club.season)) == (series.MOST_NIGHTS, series.MOST_LINES)


def test_someone_who_insults_and_leaves_can_still_be_removed():
    room = seating.remark(with_profiles(lobby("Ann", "Bob")), "p2", "Rude", reaction=False)
    room = moderation.remove(seating.leave(room, "p2"), "p1", "p2")
    assert (room.remarks, room.barred) == ((), ("bob",))
    assert seating.remark(room, "p1", "Better", reaction=False).remarks[0].id == 2


def test_a_stand_in_can_neither_keep_the_owner_out_nor_change_the_past():
    room = race(clubs.keep(with_profiles(lobby("Ann", "Bob")), "p1", "ann", "Tuesdays"), Bob=2)
    room = back(back(clubs.end_night(room), "Zed", "zed"), "Bob", "bob")
    zed, bob = (seat.id for seat in room.seats)
    after = phases.configure(moderation.remove(room, zed, bob), zed, Settings(seats=1))
    assert (after.club, back(after, "Ann", "ann").people[-1].racer.name) == (room.club, "Ann")

    room = back(room, "Ann", "ann")
    for scrubbed in (moderation.remove(room, room.host, bob), clubs.forget(room, "bob")):
        assert "Bob" not in repr(scrubbed.club)


def test_a_presenters_key_stops_working_once_it_would_help_an_earlier_host():
    room = moderation.give_presenter_key(lobby("Ann", "Bob"), "p1", "key")
    assert moderation.replace_code(room, "p1", "CCCCCC").presenter_key == "key"
    room = seating.hand_over(room, "p1", "p2")
    assert moderation.replace_code(room, "p2", "CCCCCC").presenter_key == ""
    assert moderation.remove(room, "p2", "p1").presenter_key == ""
