"""The multimodal attribute grammar: rules, notation, chart parser and generation."""
