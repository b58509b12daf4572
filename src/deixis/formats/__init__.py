"""Users' files: projects, utterances, lattices and the model file."""
