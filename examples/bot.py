"""A bot that joins your room and races: python examples/bot.py ws://127.0.0.1:8765/ws INVITE-CODE

It sends home what it can, draws when it can't, and gives up when the stock is empty.
It needs only `pip install websockets`. docs/protocol.md has the messages.
"""

import json
import sys

from websockets.sync.client import connect

RANKS = "A23456789TJQK"


def send(socket, kind, **fields):
    socket.send(json.dumps({"type": kind, **fields}))


def expect(socket, kind, **fields):
    """Skips messages until one matches."""
    for message in map(json.loads, socket):
        if message["type"] == "error":
            sys.exit(message["message"])
        if message["type"] == kind and fields.items() <= message.items():
            return message
    sys.exit("The server closed the connection.")


def choose(position):
    """The next move, or None. A move home is made on `position` too."""
    for letter, piles in (("t", position["tableau"]), ("w", position["waste"])):
        for number, pile in enumerate(piles):
            for home in position["foundations"] if pile else ():
                rank, suit = pile[-1]
                if RANKS.index(rank) == len(home) and all(card[1] == suit for card in home):
                    home.append(pile.pop())
                    return f"{letter}{number}>f"
    return "draw" if position["stock"] else None


with connect(sys.argv[1]) as socket:
    send(socket, "join", code=sys.argv[2], name="Example bot")
    board = expect(socket, "board", player=expect(socket, "joined")["player"])
    position = board["position"]
    for seq, move in enumerate(iter(lambda: choose(position), None), 1):
        send(socket, "move", race=board["race"], seq=seq, move=move)
        for index, card in enumerate(expect(socket, "ack", seq=seq).get("cards", [])):
            position["waste"][index % len(position["waste"])].append(card)
            position["stock"] -= 1
    send(socket, "resign", race=board["race"])
    print(f"{sum(map(len, position['foundations']))} cards home")
