"""The free-order decoder for paraphrases, and the trained scorers that it runs on."""
