"""The Multimodal Grammar Editor (D'Ulizia 2009, chapters 6 and 7), served to a browser."""
