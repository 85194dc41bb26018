import pytest

from bscore import cheat, poker

RULES = {
    "heads-up": poker.Rules(2),
    "poker-4": poker.Rules(4),
    "cheat": cheat.Rules(3, max_plays=25),
    "sequential": cheat.Rules(4, sequential=True, max_plays=25),
    "no-look": cheat.Rules(3, no_look=True, max_plays=25),
}


@pytest.fixture(params=RULES)
def rules(request):
    return RULES[request.param]
