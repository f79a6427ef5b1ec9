"""Learns Tip-Toe against `random` in a few seconds: REINFORCE on a linear policy, in NumPy."""

import numpy as np

from volcano.lab.pettingzoo import env

EPISODES = 1500
LEARNING_RATE = 0.03

table = env("tiptoe", players=2)
table.reset(seed=0)
random = np.random.default_rng(0)
features = table.observation_space("player_0")["observation"].shape[0]
# All zeros, the policy starts out as random as its opponent.
weights = np.zeros((table.action_space("player_0").n, features))


def episode(learner):
    """The learner's reward, and the gradient of the log-probability of what it played."""
    gradient, result = np.zeros_like(weights), 0.0
    table.reset()
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        if terminated or truncated:
            result += reward * (agent == learner)
            table.step(None)
        elif agent != learner:
            table.step(legal[random.integers(len(legal))])
        else:
            scores = weights[legal] @ seen["observation"]
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            pick = random.choice(len(legal), p=chances)
            gradient[legal] -= np.outer(chances, seen["observation"])
            gradient[legal[pick]] += seen["observation"]
            table.step(legal[pick])
    return result, gradient


def win_rate(games=400):
    return np.mean([episode(f"player_{game % 2}")[0] > 0 for game in range(games)])


if __name__ == "__main__":
    print(f"Before training, the agent wins {win_rate():.0%} against random")
    baseline = 0.0
    for number in range(EPISODES):
        reward, gradient = episode(f"player_{number % 2}")
        weights += LEARNING_RATE * (reward - baseline) * gradient
        baseline += 0.02 * (reward - baseline)
    print(f"After {EPISODES} games, it wins {win_rate():.0%} against random")
