def search(game):
    """A genetic algorithm. Put it in the place of a starter's search()."""
    def played(genome):
        return game.play(genome), genome

    def fittest(some):
        return max(some, key=lambda one: one[0])

    population = [played(game.random_genome()) for _ in range(30)]
    while True:
        children = [fittest(population)]
        while len(children) < len(population):
            (_, a), (_, b) = fittest(random.sample(population, 3)), fittest(random.sample(population, 3))
            child = [random.choice(pair) for pair in zip(a, b)]
            for i in random.sample(range(game.genes), max(1, game.genes // 20)):
                child[i] = game.random_gene(i)
            children.append(played(child))
        population = children
