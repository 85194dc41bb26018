from luck import RISK

from bscore import CALL


def act(view):
    if view.rng.random() < RISK:
        print("giving up")
        raise ValueError("unlucky")
    return view.raises[0] if len(view.history) < 2 else CALL
