"""Speech: pocketsphinx and Whisper, both steered by the grammar and the context."""
