"""How modalities relate: time, cooperation, linearization and references."""
