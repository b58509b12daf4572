"""Propose, by the tagger: paraphrases, read within the grammar's signatures."""
