"""The four navis."""
