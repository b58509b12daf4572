"""What follows understanding: handlers that act, and replies that suit the client."""
