"""Trains a rival against a champion from nothing, and measures it on fresh deals.

    python tests/bots/challenger.py poker 2 20

The arguments are the game, the seats and the minutes of CPU. It is an outside author's attempt:
PyTorch on the public environment, with no code, features or weights of the champion's.
"""

import os
import sys
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import torch
from torch import nn

from bscore import bots, cheat, env, poker

TABLES, STEPS, BATCH = 1000, 16, 1000


class PokerNet(nn.Module):
    """Scores the twelve ranks with the same weights, from the whole bidding."""

    def __init__(self, width=48):
        super().__init__()
        self.rank, self.table = nn.Linear(45, width), nn.Linear(38, width)
        self.whole = nn.Sequential(nn.Linear(38 + 2 * width, 128), nn.ReLU())
        self.again, self.hint = nn.Linear(width, width), nn.Linear(128, width)
        self.bids, self.rest = nn.Linear(width, 17), nn.Linear(128, 3)

    def forward(self, seen):
        standing, chances = seen[:, 48:60], seen[:, 361:]
        height = torch.linspace(-1, 1, 12).expand_as(standing)
        ranks = torch.cat([2 * seen[:, 3:15], standing, height, seen[:, 60:360], chances], 1)
        table = torch.cat([seen[:, :2], 2 * seen[:, 2:3], seen[:, 15:48], seen[:, 360:361]], 1)
        table = torch.cat([table, seen[:, 15:23].sum(1, keepdim=True)], 1)
        ranks = (self.rank(ranks.view(-1, 45, 12).mT) + self.table(table)[:, None]).relu()
        whole = self.whole(torch.cat([table, ranks.amax(1), (standing[:, None] @ ranks)[:, 0]], 1))
        ranks = (self.again(ranks) + self.hint(whole)[:, None]).relu()
        bids, rest = self.bids(ranks).mT.flatten(1) + 2 * (chances + 1e-3).log(), self.rest(whole)
        lean = torch.cat([-3 * seen[:, 360:361], 3 * seen[:, :1]], 1)
        return torch.cat([bids, rest[:, :2] + lean], 1), rest[:, 2]


class CheatNet(nn.Module):
    def __init__(self, width=192):
        super().__init__()
        layers = nn.Linear(158, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()
        self.layers = nn.Sequential(*layers, nn.Linear(width, 30))

    def forward(self, seen):
        out = self.layers(seen.sqrt())
        # It starts out honest: it picks the rank that is due, then plays, and seldom calls.
        lean = torch.zeros(29)
        lean[1], lean[15], lean[28] = 7, 4, 2
        return out[:, :29] + lean, out[:, 29]


def lead(seen):
    """In Cheat, a hundredth for each card fewer than the rivals' mean."""
    sizes = 0.52 * seen[:, 45:51]
    return sizes[:, 1:].sum(1) / (sizes[:, 1:] > 0).sum(1) - sizes[:, 0]


def tensors(seen):
    return torch.from_numpy(seen["observation"]), torch.from_numpy(seen["action_mask"]).bool()


def policy(net, features, legal):
    scores, worth = net(features)
    return scores.masked_fill(~legal, -1e9).log_softmax(1), worth


def draw(log_chances):
    running = log_chances.exp().cumsum(1)
    return (running < (1 - torch.rand(len(running), 1)) * running[:, -1:]).sum(1)


@torch.no_grad()
def roll_out(net, tables, seen, is_poker):
    """Returns the steps with their advantages and returns, and the next observation."""
    steps, outcomes = [], []
    for _ in range(STEPS if is_poker else 4 * STEPS):
        features, legal = tensors(seen)
        log_chances, worth = policy(net, features, legal)
        action = draw(log_chances)
        seen, reward, done, _, _ = tables.step(action.numpy())
        reward, done = torch.tensor(reward).float(), torch.tensor(done)
        if is_poker:
            done |= reward != 0
        else:
            reward += ~done * (lead(tensors(seen)[0]) - lead(features))
        steps.append((features, legal, action, log_chances.gather(1, action[:, None])[:, 0]))
        outcomes.append((worth, reward, ~done))
    later, advantage = policy(net, *tensors(seen))[1], 0
    for step, (worth, reward, goes_on) in reversed(list(enumerate(outcomes))):
        advantage = reward - worth + goes_on * (later + (0.7 if is_poker else 0.9) * advantage)
        steps[step] += advantage, advantage + worth
        later = worth
    return [torch.cat(column) for column in zip(*steps, strict=True)], seen


def train(net, rules, minutes):
    is_poker, rivals = isinstance(net, PokerNet), ["house:champion"] * (rules.seats - 1)
    tables = env.against(rivals, rules, TABLES, seed=1, reward="deal" if is_poker else "game")
    optimiser, (seen, _) = torch.optim.Adam(net.parameters(), fused=True), tables.reset()
    began, decisions = time.process_time(), 0
    while (left := 1 - (time.process_time() - began) / 60 / minutes) > 0:
        columns, seen = roll_out(net, tables, seen, is_poker)
        columns[4] /= columns[4].std()
        optimiser.param_groups[0]["lr"] = (3e-3 if is_poker else 1e-3) * left
        for rows in torch.randperm(len(columns[0])).view(-1, BATCH):
            features, legal, action, before, advantage, target = (each[rows] for each in columns)
            log_chances, worth = policy(net, features, legal)
            ratio = (log_chances.gather(1, action[:, None])[:, 0] - before).exp()
            gain = torch.min(ratio * advantage, ratio.clamp(0.8, 1.2) * advantage)
            gain -= (0.002 + 0.03 * left) * (log_chances.exp() * log_chances).sum(1)
            optimiser.zero_grad()
            ((worth - target) ** 2 - gain).mean().backward()
            nn.utils.clip_grad_norm_(net.parameters(), 1)
            optimiser.step()
        decisions += len(columns[0])
    return decisions


def as_bot(net):
    @torch.no_grad()
    def choose(seen):
        return draw(policy(net, *tensors(seen))[0]).numpy()

    class Challenger:
        def act_batch(self, views):
            return env.decide(views, choose)

        def challenge_batch(self, views):
            return env.decide(views, choose, challenge=True)

    return Challenger


if __name__ == "__main__":
    game, seats, minutes = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    net = PokerNet() if game == "poker" else CheatNet()
    rules = poker.Rules(seats) if game == "poker" else cheat.Rules(seats)
    print(f"It learnt from {train(net, rules, minutes):,} decisions.")
    games = round(min(1, minutes / 20) * (15_000 if seats == 2 else 5_000))
    entries = [as_bot(net), *["house:champion"] * (seats - 1)]
    result = bots.match(entries, rules, games=games, games_per_table=-(-games // 240), seed=2027)
    print(f"It wins {result.win_rates[0]:.1%} of {result.games:,} games, in one leg.")
