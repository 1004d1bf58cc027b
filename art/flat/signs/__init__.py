"""Pictures that markers lay on panels, or stand over fighters."""
