"""The 3D models: one module a model, built with the toolkit in `kit`."""
