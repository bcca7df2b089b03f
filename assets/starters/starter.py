"""Your own algorithm against a game of Gene Arcade. Change search(), and run this file."""
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile

NAME = "mine"  # Its records go to records/mine-1, and the next time to records/mine-2.
GAME = ["maze/table", "--level", "narrows", "--budget", "2000"]
RUNS = 10  # Each has its own seed.
APP = ["gene-arcade"]


def search(game):
    """YOUR ALGORITHM GOES HERE. This one is random search.

    game.random_genome()  a list of game.genes random genes
    game.random_gene(i)   a random value for gene i, from game.lowest[i] to game.highest[i]
    game.play(genome)     plays one game, and returns its fitness: higher is better

    The loop needs no end: play() ends the run when the budget is spent, or a level
    other than a race track is solved.
    """
    while True:
        game.play(game.random_genome())


# Nothing below needs changing.


class RunOver(BaseException):
    """Not an Exception, so that no library's "except Exception" swallows it."""


class Game:
    """Talks to the command "score": a line with a genome out, and a line of JSON back."""

    def __init__(self, process, errors):
        self.process, self.errors = process, errors
        self.about = self.read()
        self.genes, self.whole = self.about["genes"], self.about["whole"]
        self.lowest, self.highest = (
            bound if isinstance(bound, list) else [bound] * self.genes
            for bound in (self.about["lowest"], self.about["highest"]))
        self.result = {"games": 0}  # All that is known of the latest game.
        self.best = float("-inf")

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            self.errors.seek(0)
            sys.exit(self.errors.read())
        return json.loads(line)

    def random_gene(self, i):
        return (random.randint if self.whole else random.uniform)(self.lowest[i], self.highest[i])

    def random_genome(self):
        if self.whole:  # The same genes, drawn faster.
            values = tuple(range(self.lowest[0], self.highest[0] + 1))
            return [random.choice(values) for _ in range(self.genes)]
        return [self.random_gene(i) for i in range(self.genes)]

    def play(self, genome):
        print(",".join(map(str, genome)), file=self.process.stdin, flush=True)
        answer = self.read()
        if "error" in answer:
            raise ValueError(answer["error"] + " (gene 1 is genome[0])")
        self.result = answer
        fitness = float("-inf") if answer["fitness"] is None else answer["fitness"]
        self.best = max(self.best, fitness)
        won = self.about["wonBySolving"] and answer["outcome"] == "solved"
        if won or answer["games"] + self.about["gamesPerGenome"] > self.about["budget"]:
            raise RunOver
        return fitness


def main():
    os.chdir(os.path.dirname(os.path.abspath(__file__)))
    folders = (os.path.join("records", f"{NAME}-{n}") for n in itertools.count(1))
    folder = next(name for name in folders if not (os.path.exists(name) and os.listdir(name)))
    os.makedirs(folder, exist_ok=True)
    for seed in range(1, RUNS + 1):
        random.seed(seed)
        command = APP + ["score"] + GAME + ["--record", os.path.join(folder, f"{seed}.garec")]
        errors = tempfile.TemporaryFile("w+", errors="replace")  # Some editors hide a program's own.
        try:
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       stderr=errors, encoding="utf-8")
        except OSError as failure:
            sys.exit(f"Gene Arcade did not start. If it has moved, correct APP in this file. {failure}")
        with errors, process:
            game = Game(process, errors)
            try:
                search(game)
            except RunOver:
                pass
        solved = ", solved" if game.result.get("outcome") == "solved" else ""
        print(f"Run {seed}: best fitness {game.best:g} in {game.result['games']} games{solved}", flush=True)
    print(f"To compare, drop the folder {folder} on the window of Gene Arcade, or run: gene-arcade open {folder}")


if __name__ == "__main__":
    main()
