"""What is known about words: spelling, numbers, times, roles and similarity."""
