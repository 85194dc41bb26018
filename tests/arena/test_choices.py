"""The choices that are read from records agree with what the referee counted."""

import pytest

from bscore.tournament.fair_play import habits
from bscore.tournament.fair_play.meetings import Meetings
from bscore.tournament.model import native
from bscore.tournament.store.folder import RunFolder
from support.contests import play, row


def recorded(folder, **settings):
    bots = [f"house:{name}" for name in settings.pop("house")]
    results = play(folder, bots=bots, table_size=3, rounds=12, record="all", **settings)
    with RunFolder.read(folder / "run") as run:
        meetings = Meetings(run, dict.fromkeys(run.contest().bots), executor=None)
        [(key, line_up)] = meetings.legs[0]
        return results, meetings, list(meetings.recorded(key, line_up, 12))


CHEAT = {"game": "cheat", "house": ["chaos", "doubter", "tipster"], "max_plays": 100}
POKER = {"house": ["bluffer", "chaos", "odds"]}


@pytest.mark.parametrize(
    "settings", [POKER, CHEAT, CHEAT | {"no_look": True}, CHEAT | {"sequential": True}], ids=str
)
def test_each_call_is_read_with_its_outcome(tmp_path, settings):
    results, meetings, games = recorded(tmp_path, **settings)
    for bot, name in enumerate(meetings.names):
        counts, profile = habits.count(meetings, bot, games), row(results, name)["profile"]
        calls = counts[:, : native.QUESTION_CLAIM_RASHLY, :, :, 1]
        assert calls.sum() == profile["calls"] > 0
        assert calls[..., native.EFFECT_PAID].sum() == profile["right_calls"]
        assert not counts[bot].any()


@pytest.mark.parametrize("settings", [POKER, CHEAT], ids=["poker", "cheat"])
def test_a_damaged_record_is_refused_without_a_panic(tmp_path, settings):
    _, meetings, [game, *_] = recorded(tmp_path, **settings)
    damaged = (
        game.record[:place] + bytes([byte]) + game.record[place + 1 :]
        for place in range(200)
        for byte in (0, 1, 7, 255)
    )
    read = [native.choices(meetings.rules, record, 0) for record in damaged]
    assert None in read and all(len(choices or b"") % 6 == 0 for choices in read)
