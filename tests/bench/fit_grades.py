#!/usr/bin/python3
"""Fits the weights in src/game/effort.c to people's solving times, and cross-validates the fit."""
import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.stats import norm, rankdata, spearmanr

from printed_hands import Hand, parse_arguments, run_printer

Floats = NDArray[np.float64]

FOLDS = 10
SHUFFLES = 5
OUTLIER_SCALE = 0.4  # errors beyond this count in proportion, not squared
SHRINKAGE = 0.1  # holds back the weights of rare features


@dataclass
class Plays:
    """The plays of several hands: a row of features for each play, and the hand that it is of."""
    features: Floats
    owners: NDArray[np.int64]

    @staticmethod
    def of(hands: list[Hand]) -> "Plays":
        return Plays(np.array([play for hand in hands for play in hand.plays], dtype=float),
                     np.repeat(np.arange(len(hands)), [len(hand.plays) for hand in hands]))

    def difficulties(self, weights: Floats) -> Floats:
        chances = np.bincount(self.owners, np.exp(-self.features @ weights))
        return np.asarray(-np.log(chances))


def fit(hands: list[Hand], seconds: Floats) -> Floats:
    """Only the order of the times matters, so the target is their ranks on a normal scale."""
    plays = Plays.of(hands)
    target = norm.ppf(rankdata(seconds) / (len(seconds) + 1))

    def errors(guess: Floats) -> Floats:
        offset, slope, weights = guess[0], guess[1], guess[2:]
        misses = offset + slope * plays.difficulties(weights) - target
        return np.concatenate([misses, SHRINKAGE * weights])

    start = np.concatenate([[0, 0.5], np.zeros(plays.features.shape[1])])
    return np.asarray(least_squares(errors, start, loss="soft_l1", f_scale=OUTLIER_SCALE).x[2:])


def cross_validate(hands: list[Hand], seconds: Floats, seed: int) -> float:
    """The mean over folds of the correlation on hands that the fit did not see."""
    folds = np.random.default_rng(seed).permutation(len(hands)) % FOLDS
    plays = Plays.of(hands)
    correlations = []
    for fold in range(FOLDS):
        unseen = folds == fold
        weights = fit([hands[i] for i in np.flatnonzero(~unseen)], seconds[~unseen])
        correlations.append(spearmanr(plays.difficulties(weights)[unseen], seconds[unseen])[0])
    return float(np.mean(correlations))


def read_seconds(path: Path) -> dict[str, float]:
    with path.open(newline="") as file:
        return {row["hand"]: float(row["seconds"]) for row in csv.DictReader(file)}


def print_built_model(timed: list[Hand], seconds: Floats) -> None:
    built = np.array([hand.difficulty for hand in timed])
    print(f"Spearman of the game as built, on these hands: {spearmanr(built, seconds)[0]:.3f}")
    levels = np.array([hand.level for hand in timed])
    for level in np.unique(levels):
        print(f"Level {level}: median {np.median(seconds[levels == level]):.1f} s")


def main() -> None:
    arguments = parse_arguments(__doc__, "solve-times.csv")
    printed = run_printer(arguments.printer)
    times = read_seconds(arguments.data)
    timed = [printed.hands[name] for name in times]
    seconds = np.array(list(times.values()))

    print(f"Weights fitted to {len(timed)} hands:")
    for name, weight in zip(printed.feature_names, fit(timed, seconds)):
        print(f"    [{name}] = {round(100 * weight)},")
    scores = [cross_validate(timed, seconds, seed) for seed in range(SHUFFLES)]
    print(f"Spearman on unseen hands, {FOLDS} folds, {SHUFFLES} shuffles: {np.mean(scores):.3f} "
          f"({min(scores):.3f} to {max(scores):.3f})")
    print_built_model(timed, seconds)


if __name__ == "__main__":
    main()
