"""Builds saves as the classic game wrote them, and broken ones."""

import pickle
import random
import sys
import types
from unittest import mock

ATTRIBUTES = ("username", "wins", "ties", "losses", "created")


def classic_bytes(players, protocol=pickle.DEFAULT_PROTOCOL, module="User", cls="User", extra=None):
    """A real pickle of (name, wins, ties, losses, created) tuples, each with `extra` attributes."""
    user_class = type(cls, (), {"__module__": module})
    keys = [f"_{cls}__{attribute}" for attribute in ATTRIBUTES]
    users = []
    for player in players:
        user = user_class()
        vars(user).update(zip(keys, player, strict=True), **(extra or {}))
        users.append(user)
    # pickle insists on finding the class in its module.
    home = types.ModuleType(module)
    setattr(home, cls, user_class)
    with mock.patch.dict(sys.modules, {module: home}):
        return pickle.dumps(users, protocol)


SCORES = "Name,Wins,Ties,Losses\nMira,7,2,4\nBjörn,1234,0,1\n"


def object_bytes(attributes, protocol=pickle.DEFAULT_PROTOCOL, wrap=lambda player: [player]):
    """A pickle of one object, of a class that the classic game never had."""
    cls = type("Gamer", (), {"__module__": "my_game"})
    player = cls()
    vars(player).update(attributes)
    with mock.patch.dict(sys.modules, my_game=types.SimpleNamespace(Gamer=cls)):
        return pickle.dumps(wrap(player), protocol)


def mutated(data: bytes, rng: random.Random) -> bytes:
    """`data` with one to three random faults."""
    result = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 3))):
        start = rng.randrange(len(result) + 1)
        end = start + rng.randint(1, 12)
        match rng.randrange(8):
            case 0:
                del result[start:]
            case 1:
                del result[start:end]
            case 2:
                result[start:start] = rng.randbytes(end - start)
            case 3:
                source = rng.randrange(len(data) + 1)
                result[start:start] = data[source : source + rng.randint(1, 40)]
            case 4:
                result[start : start + 4] = rng.choice((b"\xff\xff\xff\x7f", b"\xff" * 4, bytes(4)))
            case 5:
                result[start : start + 1] = bytes([rng.choice(b"()]}012NRabeostu.-\\\x85\x88\x94")])
            case _:
                result[start : start + 1] = rng.randbytes(1)
    return bytes(result)
