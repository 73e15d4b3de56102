"""Measurements behind docs/figures.md. Each topic is a module with a `measure` generator."""
