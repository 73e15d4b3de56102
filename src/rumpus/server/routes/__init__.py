"""The HTTP routes, by subject. docs/api.md lists those that are public."""
