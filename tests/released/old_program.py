"""Uses only the names of commit ca0bfa5, which printed old_program.txt. Neither file may change."""

from dataclasses import replace
from itertools import count
from random import Random
from zlib import crc32

from solrace import engine, solver
from solrace.engine.cards import CARD_COUNT, a_card
from solrace.engine.legal import legal_moves
from solrace.engine.play import can_redeal, longest_move, run_length
from solrace.engine.rules import INQUISITOR, THREE_PIRATES, Rules
from solrace.race.board import Board
from solrace.race.settings import Settings
from solrace.solver.bands import band_of, first_proven
from solrace.solver.choices import choices
from solrace.solver.costs import costs_for
from solrace.solver.greedy import greedy_home
from solrace.solver.lines import replay
from solrace.solver.piles import piles_of
from solrace.solver.room import Room, turns_to_a_move
from solrace.solver.search import Search
from solrace.solver.weights import solver_weights

NUMBER = 10**19 + 1002


def digest(value):
    return crc32(repr(value).encode())


def play_at_random(rules, number):
    position, random, story = engine.deal(rules, number), Random(number), []
    while len(story) < 150 and (moves := legal_moves(rules, position)):
        position = engine.play(rules, position, random.choice(moves))
        story.append((moves, position, engine.is_stuck(rules, position), can_redeal(position)))
    return position, story


print(list(engine.GAMES.values()) == [THREE_PIRATES, INQUISITOR], CARD_COUNT, ascii(a_card(7)))
own = Rules("mine", "Mine", (5,) * 10, 2, 2, 1, False, True, True)
for rules in (THREE_PIRATES, engine.rules_for("three-pirates", supermove=False), INQUISITOR, own):
    print(rules.title, rules.supermove, [digest(play_at_random(rules, number)) for number in (1, 2, NUMBER)])
    last = play_at_random(rules, 3)[0]
    tableau, foundations, waste, stock, redeals_left = last
    print(last == engine.Position.from_json(last.to_json()), last.home, digest(last.to_json()))
    print(run_length(tableau[0]), longest_move(rules, tableau, 0))
    try:
        engine.play(rules, last, engine.parse_move("t0>t9x9"))
    except engine.IllegalMove as why:
        print(ascii(why))

for game, rules in engine.GAMES.items():
    opening = engine.deal(rules, NUMBER)
    solution = solver.finish(solver.solve(replace(rules, supermove=False), opening, seconds=60))
    positions = replay(rules, opening, map(engine.parse_move, solution.moves))
    print(game, solution.result, digest(solution.moves), positions[-1].home)
    print(solver.finish(solver.turning_point(rules, positions[:3], seconds=60)).last_winnable)
    run = solver.finish(solver.plan_run(rules, opening, "skilled", goal=52, seed=1))
    print(type(run) is solver.Run, digest((run.moves, run.gives_up_at)))
    proven = solver.finish(first_proven(game, "easy", count(NUMBER)))
    print(band_of(game, NUMBER), greedy_home(rules, opening, Random(1)), digest(proven))

    piles, costs = piles_of(opening), costs_for(solver_weights(rules, goal=104))
    room = Room(rules, piles)
    print(choices(rules, costs, piles, room=room), turns_to_a_move(rules, piles, room=room, may_redeal=True))
    print(Search(rules, opening, 13).over)

    board = Board(Settings(game=game, undo="strict"), opening)
    board.play("draw")
    print(list(board.drawn), board.undoable(), board.status(), Settings(game=game).rules == rules)
