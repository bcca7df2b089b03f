def search(game):
    """A hill climber. Put it in the place of a starter's search()."""
    best = game.random_genome()
    best_fitness = game.play(best)
    while True:
        child = list(best)
        for i in random.sample(range(game.genes), max(1, game.genes // 20)):
            child[i] = game.random_gene(i)
        fitness = game.play(child)
        if fitness >= best_fitness:
            best, best_fitness = child, fitness
