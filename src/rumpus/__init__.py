"""Real-world games on any screen."""
