"""The path of a move: `Mover` takes it, `Sequencer` judges it, and `Committer` stores it in Redis."""
