"""The scripts that make every model, texture and sound."""
