"""Says meanings and values back to the user, in the words of the project."""
