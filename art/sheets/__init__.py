"""Contact sheets of the exported models, drawn without the game or a graphics card."""
