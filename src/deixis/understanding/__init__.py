"""From an utterance to a result: candidates, repairs, ranking and questions."""
